openapi: 3.0.3
info:
  title: Tenplus API
  version: '1'
  description: 'Make a token on your account''s API tokens page, and send it as `Authorization:
    Bearer TOKEN`.'
paths:
  /api/v1/battles/{id}/:
    get:
      operationId: getOneBattle
      summary: Read a battle
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwgbctmq25rpmp
                kind: road-war
                round: 1
                stage: driving
                ending: ''
                crowd: null
                opened:
                  terrain:
                  - wall
                  terrain_note: ''
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                - key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                established:
                - key: dez
                  harm: 2
                  working: 2-harm = 2
                - key: nix
                  harm: 2
                  working: 2-harm = 2
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: driving
                - key: side-b
                  name: Rolf
                  stage: spending
                spenders:
                - key: dez
                  name: Dez
                  stage: driving
                  budget: null
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                - key: nix
                  name: Nix
                  stage: driving
                  budget: 3
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneBattle
      summary: Change the crowd, a side's weapon or its aim
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAdjustBody'
            example:
              aims:
                a: rolf
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwgbctmq25rpmp
                kind: road-war
                round: 1
                stage: driving
                ending: ''
                crowd: null
                opened:
                  terrain:
                  - wall
                  terrain_note: ''
                weapons: {}
                aims:
                  a: rolf
                free_point: ''
                combatants:
                - key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                - key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                established:
                - key: dez
                  harm: 2
                  working: 2-harm = 2
                - key: nix
                  harm: 2
                  working: 2-harm = 2
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: driving
                - key: side-b
                  name: Rolf
                  stage: spending
                spenders:
                - key: dez
                  name: Dez
                  stage: driving
                  budget: null
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                - key: nix
                  name: Nix
                  stage: driving
                  budget: 3
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/board/:
    post:
      operationId: postBoard
      summary: Board a car
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoardBody'
            example:
              combatant: keeler
              car: rolf
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
              example:
                id: 0hgdt6wg45c8a0k1cl2f
                event: 54
                character: 0hgdt1xuivcpojlatqpd
                move: board
                dice:
                - 4
                - 5
                typed: false
                modifiers:
                - label: cool
                  value: 1
                total: 10
                tier: 10+
                result: Aboard, and ready for what comes next.
                open: true
                undone: false
                revisions: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/combatants/:
    post:
      operationId: postCombatants
      summary: Add a combatant
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CombatantBody'
            example:
              key: tum-tum
              name: Tum Tum
              weapon: 1
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwsns09glm9tmj
                kind: free-for-all
                round: 1
                stage: setup
                ending: ''
                crowd:
                  weapon: 1
                  armor: 0
                  harm: 0
                opened: null
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: rolf
                  name: Rolf
                  character: null
                  side: null
                  out: false
                  follows: []
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car: null
                  position: null
                  rides_with: null
                - key: tum-tum
                  name: Tum Tum
                  character: null
                  side: null
                  out: false
                  follows: []
                  weapon: 1
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car: null
                  position: null
                  rides_with: null
                established:
                - key: rolf
                  harm: 1
                  working: 1-harm = 1
                - key: tum-tum
                  harm: 1
                  working: 1-harm = 1
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: spending
                - key: tum-tum
                  name: Tum Tum
                  stage: spending
                spenders: []
                rounds: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/combatants/{key}/:
    patch:
      operationId: patchOneCombatant
      summary: Edit a combatant, or take them out
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditCombatantBody'
            example:
              weapon: 2
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwsns09glm9tmj
                kind: free-for-all
                round: 1
                stage: setup
                ending: ''
                crowd:
                  weapon: 1
                  armor: 0
                  harm: 0
                opened: null
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: rolf
                  name: Rolf
                  character: null
                  side: null
                  out: false
                  follows: []
                  weapon: 2
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car: null
                  position: null
                  rides_with: null
                established:
                - key: rolf
                  harm: 1
                  working: 1-harm = 1
                - key: crowd
                  harm: 1
                  working: 1-harm = 1
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: spending
                spenders: []
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/end/:
    post:
      operationId: postEndBattle
      summary: End a battle
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwgbctmq25rpmp
                kind: road-war
                round: 1
                stage: over
                ending: The MC calls an end to it.
                crowd: null
                opened:
                  terrain:
                  - wall
                  terrain_note: ''
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                - key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                established:
                - key: dez
                  harm: 2
                  working: 2-harm = 2
                - key: nix
                  harm: 2
                  working: 2-harm = 2
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: driving
                - key: side-b
                  name: Rolf
                  stage: spending
                spenders:
                - key: dez
                  name: Dez
                  stage: driving
                  budget: null
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                - key: nix
                  name: Nix
                  stage: driving
                  budget: 3
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/open/:
    post:
      operationId: postOpenRound
      summary: Open the next round
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenBody'
            example:
              budgets:
                rolf: 2
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwsns09glm9tmj
                kind: free-for-all
                round: 1
                stage: spending
                ending: ''
                crowd:
                  weapon: 1
                  armor: 0
                  harm: 0
                opened:
                  terrain: []
                  terrain_note: ''
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: rolf
                  name: Rolf
                  character: null
                  side: null
                  out: false
                  follows: []
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car: null
                  position: null
                  rides_with: null
                established:
                - key: rolf
                  harm: 1
                  working: 1-harm = 1
                - key: crowd
                  harm: 1
                  working: 1-harm = 1
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: spending
                spenders:
                - key: rolf
                  name: Rolf
                  stage: spending
                  budget: 2
                  car_points: {}
                  cautious: false
                  may_seal: true
                  sealed: false
                  passed: false
                  spend: null
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/reward/:
    post:
      operationId: postReward
      summary: Reward the use of terrain
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RewardBody'
            example:
              combatant: dez
              reward: armor
              note: Hugs the wall
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwgbctmq25rpmp
                kind: road-war
                round: 1
                stage: driving
                ending: ''
                crowd: null
                opened:
                  terrain:
                  - wall
                  terrain_note: ''
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                - key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                established:
                - key: dez
                  harm: 1
                  working: 2-harm − 1 terrain = 1
                - key: nix
                  harm: 2
                  working: 2-harm = 2
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: driving
                - key: side-b
                  name: Rolf
                  stage: spending
                spenders:
                - key: dez
                  name: Dez
                  stage: driving
                  budget: null
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                - key: nix
                  name: Nix
                  stage: driving
                  budget: 3
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/spenders/{key}/pass/:
    post:
      operationId: postPass
      summary: Pass for an absent player
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - battles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwgbctmq25rpmp
                kind: road-war
                round: 1
                stage: driving
                ending: ''
                crowd: null
                opened:
                  terrain:
                  - wall
                  terrain_note: ''
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                - key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                established:
                - key: dez
                  harm: 2
                  working: 2-harm = 2
                - key: nix
                  harm: 2
                  working: 2-harm = 2
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: driving
                - key: side-b
                  name: Rolf
                  stage: spending
                spenders:
                - key: dez
                  name: Dez
                  stage: driving
                  budget: null
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: true
                  passed: true
                  spend: null
                - key: nix
                  name: Nix
                  stage: driving
                  budget: 3
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: false
                  sealed: false
                  passed: false
                  spend: null
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/spenders/{key}/roll/:
    post:
      operationId: postRollForPoints
      summary: Roll for points
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PointsBody'
            example:
              dice:
              - 3
              - 4
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
              example:
                id: 0hgdt6wg4x4wd17v8f8k
                event: 54
                character: 0hgdt1xw8lkvktjndipj
                move: road-war-driver
                dice:
                - 3
                - 4
                typed: true
                modifiers:
                - label: cool
                  value: 0
                total: 7
                tier: 7-9
                result: Two points to spend, less 1 if driving cautiously.
                open: true
                undone: false
                revisions: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/battles/{id}/spenders/{key}/spend/:
    put:
      operationId: putSpend
      summary: Seal a spend, or change the seal
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SealBody'
            example:
              round: 1
              spend:
              - option: pull-ahead
                points: 1
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt1xwgbctmq25rpmp
                kind: road-war
                round: 1
                stage: driving
                ending: ''
                crowd: null
                opened:
                  terrain:
                  - wall
                  terrain_note: ''
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                - key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  side: a
                  out: false
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: null
                established:
                - key: dez
                  harm: 2
                  working: 2-harm = 2
                - key: nix
                  harm: 2
                  working: 2-harm = 2
                mc_spenders:
                - key: rolf
                  name: Rolf
                  stage: driving
                - key: side-b
                  name: Rolf
                  stage: spending
                spenders:
                - key: dez
                  name: Dez
                  stage: driving
                  budget: null
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: true
                  sealed: false
                  passed: false
                  spend: null
                - key: nix
                  name: Nix
                  stage: driving
                  budget: 3
                  car_points:
                    speed: 0
                    handling: 0
                    massive: 0
                  cautious: false
                  may_seal: true
                  sealed: true
                  passed: false
                  spend:
                  - option: pull-ahead
                    points: 1
                rounds: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/boundaries/{id}/:
    delete:
      operationId: deleteOneBoundary
      summary: Remove a line or a veil, as the MC
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - safety
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/:
    get:
      operationId: getCampaigns
      summary: List your campaigns
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignList'
              example:
                results:
                - id: 0hgdt1xu8u8l2fsgrgar
                  name: Salt Flats
                  game: apocalypse-world
                  role: mc
                  invite_code: QCFKGZZD
                  member: 0hgdt1xuadsmarhxo5lc
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 53
                  typed_dice: true
                  lifestyle: true
                  paused: false
                  archived: false
                - id: 0hgdt1xuv7s4gu5qzu6k
                  name: The Long Haul
                  game: uncharted-worlds
                  role: mc
                  invite_code: 9UAF95NW
                  member: 0hgdt1xuwrczst4sta8j
                  session: 0hgdt1xy1ewbachgjnsy
                  seq: 11
                  typed_dice: true
                  lifestyle: true
                  paused: false
                  archived: false
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postCampaigns
      summary: Create a campaign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaignBody'
            example:
              name: Salt Flats
              game: apocalypse-world
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt6wg45c49o8pwis2
                name: Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: WUQ762JK
                member: 0hgdt6wg5ow1t5morq9g
                session: null
                seq: 1
                typed_dice: true
                lifestyle: true
                paused: false
                archived: false
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/:
    get:
      operationId: getOneCampaign
      summary: Read a campaign
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 53
                typed_dice: true
                lifestyle: true
                paused: false
                archived: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneCampaign
      summary: Change its settings
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSettingsBody'
            example:
              name: The Salt Flats
              lifestyle: false
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: The Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 54
                typed_dice: true
                lifestyle: false
                paused: false
                archived: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/archive/:
    post:
      operationId: postArchive
      summary: Archive it, which makes it read-only
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 54
                typed_dice: true
                lifestyle: true
                paused: false
                archived: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteArchive
      summary: Bring it back from the archive
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/battles/:
    get:
      operationId: getBattles
      summary: List the battles
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BattleList'
              example:
                results:
                - id: 0hgdt1xwgbctmq25rpmp
                  kind: road-war
                  round: 1
                  stage: driving
                  ending: ''
                  crowd: null
                  opened:
                    terrain:
                    - wall
                    terrain_note: ''
                  weapons: {}
                  aims: {}
                  free_point: ''
                  combatants:
                  - key: dez
                    name: Dez
                    character: 0hgdt1xw8lkvktjndipj
                    side: a
                    out: false
                    follows:
                    - name
                    - weapon
                    - ap
                    - ranges
                    weapon: 0
                    ap: false
                    ranges: []
                    armor: null
                    size: ''
                    role: front
                    harm: 0
                    total_harm: 0
                    car:
                      name: Dez’s car
                      speed: 0
                      handling: 0
                      massive: 0
                      armor: 0
                      harm: 0
                      vehicle: ''
                    position: 0
                    rides_with: null
                  - key: nix
                    name: Nix
                    character: 0hgdt1xwcgg1jt2fmauy
                    side: a
                    out: false
                    follows:
                    - name
                    - weapon
                    - ap
                    - ranges
                    weapon: 0
                    ap: false
                    ranges: []
                    armor: null
                    size: ''
                    role: front
                    harm: 0
                    total_harm: 0
                    car:
                      name: Nix’s car
                      speed: 0
                      handling: 0
                      massive: 0
                      armor: 0
                      harm: 0
                      vehicle: ''
                    position: 0
                    rides_with: null
                  established:
                  - key: dez
                    harm: 2
                    working: 2-harm = 2
                  - key: nix
                    harm: 2
                    working: 2-harm = 2
                  mc_spenders:
                  - key: rolf
                    name: Rolf
                    stage: driving
                  - key: side-b
                    name: Rolf
                    stage: spending
                  spenders:
                  - key: dez
                    name: Dez
                    stage: driving
                    budget: null
                    car_points:
                      speed: 0
                      handling: 0
                      massive: 0
                    cautious: false
                    may_seal: false
                    sealed: false
                    passed: false
                    spend: null
                  - key: nix
                    name: Nix
                    stage: driving
                    budget: 3
                    car_points:
                      speed: 0
                      handling: 0
                      massive: 0
                    cautious: false
                    may_seal: false
                    sealed: false
                    passed: false
                    spend: null
                  rounds: []
                - id: 0hgdt1xwsns09glm9tmj
                  kind: free-for-all
                  round: 1
                  stage: setup
                  ending: ''
                  crowd:
                    weapon: 1
                    armor: 0
                    harm: 0
                  opened: null
                  weapons: {}
                  aims: {}
                  free_point: ''
                  combatants:
                  - key: rolf
                    name: Rolf
                    character: null
                    side: null
                    out: false
                    follows: []
                    weapon: 0
                    ap: false
                    ranges: []
                    armor: null
                    size: ''
                    role: front
                    harm: 0
                    total_harm: 0
                    car: null
                    position: null
                    rides_with: null
                  established:
                  - key: rolf
                    harm: 1
                    working: 1-harm = 1
                  - key: crowd
                    harm: 1
                    working: 1-harm = 1
                  mc_spenders:
                  - key: rolf
                    name: Rolf
                    stage: spending
                  spenders: []
                  rounds: []
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postBattles
      summary: Set a battle up
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - battles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBattleBody'
            example:
              kind: held-position
              combatants:
              - key: bish
                character: 0hgdt1xul6o5ibz7qnc7
                side: a
                weapon: 2
              - key: gang
                name: Dremmer’s gang
                side: b
                weapon: 2
                armor: 1
                size: small
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 0hgdt6wg45ckw4t0eyob
                kind: held-position
                round: 1
                stage: setup
                ending: ''
                crowd: null
                opened: null
                weapons: {}
                aims: {}
                free_point: ''
                combatants:
                - key: bish
                  name: Bish
                  character: 0hgdt1xul6o5ibz7qnc7
                  side: a
                  out: false
                  follows:
                  - name
                  weapon: 2
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  total_harm: 0
                  car: null
                  position: null
                  rides_with: null
                - key: gang
                  name: Dremmer’s gang
                  character: null
                  side: b
                  out: false
                  follows: []
                  weapon: 2
                  ap: false
                  ranges: []
                  armor: 1
                  size: small
                  role: front
                  harm: 0
                  total_harm: 0
                  car: null
                  position: null
                  rides_with: null
                established:
                - key: bish
                  harm: 3
                  working: 2-harm + 1 their size = 3
                - key: gang
                  harm: 0
                  working: 2-harm − 1 own size − 1 armor = 0
                mc_spenders:
                - key: side-b
                  name: Dremmer’s gang
                  stage: spending
                spenders: []
                rounds: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/boundaries/:
    get:
      operationId: getBoundaries
      summary: List the lines and veils
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - safety
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoundaryList'
              example:
                results:
                - kind: line
                  text: Harm to children
                  id: 0tamfgndd0h1ate9pdli
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postBoundaries
      summary: Add a line or a veil, anonymously
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - safety
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoundaryBody'
            example:
              kind: veil
              text: Surgery
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Boundary'
              example:
                kind: veil
                text: Surgery
                id: 02mdearawez09xvfl47w
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/characters/:
    get:
      operationId: getCharacters
      summary: List a campaign's characters
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterList'
              example:
                results:
                - id: 0hgdt1xuivcpojlatqpd
                  campaign: 0hgdt1xu8u8l2fsgrgar
                  name: Keeler
                  player:
                    id: 0hgdt1xubxcnfnx7fl9t
                    name: Ana
                  former_player: ''
                  status: active
                  playbook: gunlugger
                  careers: []
                  origin: ''
                  stats:
                    cool: 1
                    hard: 2
                    hot: -1
                    sharp: 1
                    weird: 0
                  highlights:
                  - hard
                  - cool
                  suspended_highlights: []
                  hx:
                  - character: 0hgdt1xul6o5ibz7qnc7
                    name: Bish
                    value: 0
                  - character: 0hgdt1xuo9syk2rz95rn
                    name: Marie
                    value: 0
                  experience: 0
                  improvements: []
                  trigger: ''
                  trigger_met_in: ''
                  armor: 0
                  harm: 6
                  stabilized: false
                  forward: 0
                  ongoing: 0
                  barter: 4
                  holds:
                  - id: 0hgdt1xvxsorsxfvr3fu
                    character: 0hgdt1xuivcpojlatqpd
                    move: read-a-person
                    subject: Rolfball
                    amount: 3
                    options:
                    - key: truth
                      label: Are they being honest?
                    - key: feeling
                      label: What feeling is under the surface?
                  answers: []
                  toughness: false
                  injuries: []
                  debilities: []
                  data_points: []
                  debts:
                  - faction: 0hgdt1xvei8u61om914f
                    name: The Water Guild
                    value: 1
                  promises: []
                  custom_moves:
                  - key: 0hgdt1xwyu0mvjrk9n2j
                    name: Light Sleeper
                  gear:
                  - id: 0hgdt1xwvqwva6nh25w9
                    name: Hunting rifle
                    harm: 3
                    armor: null
                    worn: false
                    ranges:
                    - close
                    - far
                    tags:
                    - loud
                    asset_class: null
                    note: ''
                  counters:
                  - id: 0hgdt1xwxagiy9845tal
                    name: Rounds
                    value: 6
                  owns:
                  - id: 0hgdt1xvhlcb28pxty32
                    name: The tanker
                  workspace: ''
                  look: ''
                  notes: ''
                  private_notes: ''
                - id: 0hgdt1xul6o5ibz7qnc7
                  campaign: 0hgdt1xu8u8l2fsgrgar
                  name: Bish
                  player:
                    id: 0hgdt1xudgwym6vdmjc5
                    name: Ben
                  former_player: ''
                  status: active
                  playbook: ''
                  careers: []
                  origin: ''
                  stats:
                    cool: 0
                    hard: 0
                    hot: 0
                    sharp: 0
                    weird: 0
                  highlights: []
                  suspended_highlights: []
                  hx:
                  - character: 0hgdt1xuivcpojlatqpd
                    name: Keeler
                    value: 0
                  - character: 0hgdt1xuo9syk2rz95rn
                    name: Marie
                    value: 0
                  experience: 0
                  improvements: []
                  trigger: ''
                  trigger_met_in: ''
                  armor: 0
                  harm: 0
                  stabilized: false
                  forward: 0
                  ongoing: 0
                  barter: 0
                  holds: []
                  answers: []
                  toughness: false
                  injuries: []
                  debilities: []
                  data_points: []
                  debts:
                  - faction: 0hgdt1xvei8u61om914f
                    name: The Water Guild
                    value: 0
                  promises: []
                  custom_moves: []
                  gear: []
                  counters: []
                  owns: []
                  workspace: ''
                  look: ''
                  notes: ''
                  private_notes: ''
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postCharacters
      summary: Create a character
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCharacterBody'
            example:
              name: Doom
              playbook: battlebabe
              stats:
                cool: 3
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt6wg45cmcexm92z0
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Doom
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: battlebabe
                careers: []
                origin: ''
                stats:
                  cool: 3
                  hard: 0
                  hot: 0
                  sharp: 0
                  weird: 0
                highlights: []
                suspended_highlights: []
                hx:
                - character: 0hgdt1xuivcpojlatqpd
                  name: Keeler
                  value: 0
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 0
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 0
                holds: []
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 0
                promises: []
                custom_moves: []
                gear: []
                counters: []
                owns: []
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/characters/import/:
    post:
      operationId: postImportCharacter
      summary: Import a character from a Foundry VTT, Roll20 or Tenplus file
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: Store nothing, and answer 200 with a preview.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - transfer
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportBody'
          application/json:
            schema:
              type: object
              description: The file itself, from Foundry VTT, Roll20 or Tenplus.
            example:
              format: tenplus-character
              version: 1
              game: apocalypse-world
              character:
                name: Renée
                status: active
                playbook: driver
                careers: []
                origin: ''
                stats:
                  cool: 2
                  hard: -1
                  hot: 0
                  sharp: 1
                  weird: 1
                highlights:
                - cool
                - sharp
                suspended_highlights:
                - sharp
                experience: 3
                trigger: ''
                armor: 1
                harm: 2
                stabilized: false
                toughness: false
                forward: 1
                ongoing: 0
                barter: 4
                workspace: ''
                look: Goggles & a long coat
                notes: |-
                  Ran the salt road.
                  Can’t swim.
                private_notes: Knows where the well is.
                hx:
                - name: Keeler
                  value: 2
                debts:
                - name: Orion Combine
                  value: 2
                  promised: Haul their water
                improvements:
                - +1 cool
                moves:
                - name: Read the Dust
                  summary: ''
                  text: When you study a track, roll+sharp.
                  rolls: stat
                  stat: sharp
                  counter: ''
                  results:
                    10+:
                      text: You know who made it.
                      hold: 2
                      forward: 0
                      experience: 0
                      choose: 0
                      options: []
                    7-9:
                      text: You know which way they went.
                      hold: 0
                      forward: 0
                      experience: 0
                      choose: 0
                      options: []
                  hold_options:
                  - Cut ahead
                  - Stay unseen
                  swap_move: ''
                  swap_stat: ''
                holds:
                - move: ''
                  move_name: Read the Dust
                  subject: The convoy
                  amount: 2
                  options:
                  - Cut ahead
                  - Stay unseen
                gear:
                - name: Flare gun
                  harm: 2
                  armor: null
                  worn: false
                  ranges:
                  - close
                  tags:
                  - loud
                  asset_class: null
                  note: Orange, mostly tape.
                counters:
                - name: Fuel
                  value: 3
                injuries: []
                debilities: []
                data_points: []
                owns:
                - name: Pickup
                  kind: vehicle
                  armor: 1
                  speed: 2
                answers: []
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterDryRun'
              example:
                character: null
                encoding: UTF-8
                notes:
                - 'Owns: this belongs to the other campaign’s cast, so add it here
                  by hand. Kept in the notes: “name: Pickup; kind: vehicle; armor:
                  1; speed: 2”'
                - 'Debt to Orion Combine: this campaign has no faction of that name.
                  Kept in the notes: “2, Haul their water”'
                preview:
                  format: Tenplus
                  name: Renée
                  stats:
                    cool: 2
                    hard: -1
                    hot: 0
                    sharp: 1
                    weird: 1
                  highlights:
                  - cool
                  - sharp
                  found:
                  - label: Playbook
                    text: Driver
                  - label: Harm
                    text: '6:00'
                  moves:
                  - number: 1
                    name: Read the Dust
                    text: When you study a track, roll+sharp.
                    taken: true
                    notes: []
                  notes:
                  - 'Owns: this belongs to the other campaign’s cast, so add it here
                    by hand. Kept in the notes: “name: Pickup; kind: vehicle; armor:
                    1; speed: 2”'
                  - 'Debt to Orion Combine: this campaign has no faction of that name.
                    Kept in the notes: “2, Haul their water”'
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterImport'
              example:
                character: 0hgdt6wg45cbe3teneyf
                encoding: UTF-8
                notes:
                - 'Owns: this belongs to the other campaign’s cast, so add it here
                  by hand. Kept in the notes: “name: Pickup; kind: vehicle; armor:
                  1; speed: 2”'
                - 'Debt to Orion Combine: this campaign has no faction of that name.
                  Kept in the notes: “2, Haul their water”'
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/clocks/:
    get:
      operationId: getClocks
      summary: List the clocks that you may see
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClockList'
              example:
                results:
                - id: 0hgdt1xvmzs69n7vl0eu
                  threat: 0hgdt1xvlg8ee3guhkjg
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  time: '0'
                  labels: []
                  shown: true
                - id: 0hgdt1xvrmgb0ffpxe7h
                  threat: 0hgdt1xvq2woc96tkbn7
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  time: '0'
                  labels: []
                  shown: false
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postClocks
      summary: Add a clock
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClockBody'
            example:
              name: Dremmer marches
              labels:
              - Scouts
              - The road is cut
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clock'
              example:
                id: 0hgdt6wg45ca6qoxcm0f
                threat: null
                name: Dremmer marches
                segments: 6
                filled: 0
                time: '0'
                labels:
                - Scouts
                - The road is cut
                shown: false
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/custom-moves/:
    get:
      operationId: getCustomMoves
      summary: List the custom moves
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMoveList'
              example:
                results:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  character: 0hgdt1xuivcpojlatqpd
                  name: Light Sleeper
                  summary: Nobody creeps up on your camp
                  text: ''
                  rolls: nothing
                  stat: ''
                  counter: ''
                  modifier: 0
                  results: {}
                  hold_options: []
                  swap_move: ''
                  swap_stat: ''
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postCustomMoves
      summary: Add a custom move or a skill
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMoveBody'
            example:
              name: Shoot the Lock
              character: 0hgdt1xuivcpojlatqpd
              rolls: stat
              stat: hard
              results:
                10+:
                  text: It opens.
                  forward: 1
                7-9:
                  text: It opens, and everybody hears.
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMove'
              example:
                key: 0hgdt6wg45czreds0m32
                character: 0hgdt1xuivcpojlatqpd
                name: Shoot the Lock
                summary: ''
                text: ''
                rolls: stat
                stat: hard
                counter: ''
                modifier: 0
                results:
                  10+:
                    text: It opens.
                    hold: 0
                    forward: 1
                    experience: 0
                    choose: 0
                    options: []
                  7-9:
                    text: It opens, and everybody hears.
                    hold: 0
                    forward: 0
                    experience: 0
                    choose: 0
                    options: []
                hold_options: []
                swap_move: ''
                swap_stat: ''
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/delete/:
    post:
      operationId: postDelete
      summary: Delete it for good
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeleteBody'
            example:
              name: Cold Start
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/events/:
    get:
      operationId: getEvents
      summary: Read the log, oldest first
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Only entries after this seq.
      - in: query
        name: character
        schema:
          type: string
          maxLength: 40
        description: Also takes the id of a cast member or a faction.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: kind
        schema:
          type: string
          maxLength: 40
      - in: query
        name: move
        schema:
          type: string
          maxLength: 40
        description: Only rolls of the move with this key.
      - in: query
        name: q
        schema:
          type: string
          maxLength: 500
        description: Words that must all appear, whatever their case, accents and
          apostrophes.
      - in: query
        name: session
        schema:
          type: string
          maxLength: 40
      - in: query
        name: starred
        schema:
          type: boolean
      - in: query
        name: tier
        schema:
          enum:
          - 6-
          - 7-9
          - 10+
          - 13+
          - ''
          type: string
        description: Only rolls that came to this, after any revision.
      tags:
      - log
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
              example:
                results:
                - seq: 27
                  kind: roll
                  at: '2026-03-05T19:30:00Z'
                  actor: Ana
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: 'Keeler rolls Read a Person on Rolfball: 5 and 5 (typed),
                    +1 sharp, for 11 (10+). Three hold, each worth a question.'
                  visibility: table
                  undone: false
                  data:
                    roll: 0hgdt1xvx0wgqkyardt6
                    character: 0hgdt1xuivcpojlatqpd
                    said: ''
                    target: null
                    name: Keeler
                    move: read-a-person
                    title: Read a Person on Rolfball
                    adverse: false
                    dice:
                    - 5
                    - 5
                    typed: true
                    modifiers:
                    - label: sharp
                      value: 1
                    total: 11
                    tier: 10+
                    result: Three hold, each worth a question.
                    changes:
                    - subject: 0hgdt1xuivcpojlatqpd
                      object: hold
                      field: amount
                      old: 0
                      new: 3
                      text: Hold on Rolfball 0 → 3
                - seq: 28
                  kind: roll
                  at: '2026-03-05T19:30:00Z'
                  actor: Ana
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: 'Keeler rolls Read a Sitch: 3 and 4 (typed), +1 sharp, for
                    8 (7-9). “The crowd at the pump” One question for the MC.'
                  visibility: table
                  undone: false
                  data:
                    roll: 0hgdt1xw040q4e4oxml8
                    character: 0hgdt1xuivcpojlatqpd
                    said: The crowd at the pump
                    target: null
                    name: Keeler
                    move: read-a-sitch
                    title: Read a Sitch
                    adverse: false
                    dice:
                    - 3
                    - 4
                    typed: true
                    modifiers:
                    - label: sharp
                      value: 1
                    total: 8
                    tier: 7-9
                    result: One question for the MC.
                    changes: []
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/events/{seq}/:
    get:
      operationId: getOneEvent
      summary: Read one entry
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: seq
        schema:
          type: integer
        required: true
      tags:
      - log
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 28
                kind: roll
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: 'Keeler rolls Read a Sitch: 3 and 4 (typed), +1 sharp, for 8
                  (7-9). “The crowd at the pump” One question for the MC.'
                visibility: table
                undone: false
                data:
                  roll: 0hgdt1xw040q4e4oxml8
                  character: 0hgdt1xuivcpojlatqpd
                  said: The crowd at the pump
                  target: null
                  name: Keeler
                  move: read-a-sitch
                  title: Read a Sitch
                  adverse: false
                  dice:
                  - 3
                  - 4
                  typed: true
                  modifiers:
                  - label: sharp
                    value: 1
                  total: 8
                  tier: 7-9
                  result: One question for the MC.
                  changes: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/events/{seq}/star/:
    put:
      operationId: putStar
      summary: Star an entry, or take its star off
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: seq
        schema:
          type: integer
        required: true
      tags:
      - log
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StarBody'
            example:
              starred: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 53
                kind: note
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: The convoy comes on Thursday.
                visibility: table
                undone: false
                data:
                  changes: []
                  starred: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/events/{seq}/undo/:
    post:
      operationId: postUndo
      summary: Undo the action that an entry belongs to
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: seq
        schema:
          type: integer
        required: true
      tags:
      - log
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 54
                kind: undo
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: 'Ana undoes #53: The convoy comes on Thursday.'
                visibility: table
                undone: false
                data:
                  event: 53
                  events:
                  - 53
                  changes: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/export/:
    get:
      operationId: getExport
      summary: Export the campaign, as you may see it
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - transfer
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                description: 'A campaign''s export: its settings, and a list of rows
                  for each kind of thing in it.'
                properties:
                  format:
                    type: string
                    enum:
                    - tenplus-campaign
                  version:
                    type: integer
                    minimum: 1
                    maximum: 1
                  campaign:
                    type: object
                  sessions:
                    type: array
                    items:
                      type: object
                  characters:
                    type: array
                    items:
                      type: object
                  cast:
                    type: array
                    items:
                      type: object
                  factions:
                    type: array
                    items:
                      type: object
                  hx:
                    type: array
                    items:
                      type: object
                  debts:
                    type: array
                    items:
                      type: object
                  gear:
                    type: array
                    items:
                      type: object
                  counters:
                    type: array
                    items:
                      type: object
                  data_points:
                    type: array
                    items:
                      type: object
                  injuries:
                    type: array
                    items:
                      type: object
                  debilities:
                    type: array
                    items:
                      type: object
                  holds:
                    type: array
                    items:
                      type: object
                  answers:
                    type: array
                    items:
                      type: object
                  improvements:
                    type: array
                    items:
                      type: object
                  custom_moves:
                    type: array
                    items:
                      type: object
                  wordings:
                    type: array
                    items:
                      type: object
                  playbooks:
                    type: array
                    items:
                      type: object
                  threats:
                    type: array
                    items:
                      type: object
                  clocks:
                    type: array
                    items:
                      type: object
                  pages:
                    type: array
                    items:
                      type: object
                  boundaries:
                    type: array
                    items:
                      type: object
                  markers:
                    type: array
                    items:
                      type: object
                  battles:
                    type: array
                    items:
                      type: object
                  combatants:
                    type: array
                    items:
                      type: object
                  rounds:
                    type: array
                    items:
                      type: object
                  spenders:
                    type: array
                    items:
                      type: object
                  prompts:
                    type: array
                    items:
                      type: object
                  rolls:
                    type: array
                    items:
                      type: object
                  sways:
                    type: array
                    items:
                      type: object
                  log:
                    type: array
                    items:
                      type: object
                required:
                - format
                - version
                - campaign
              example:
                format: tenplus-campaign
                version: 1
                campaign:
                  id: 0hgdt1xu8u8l2fsgrgar
                  name: Salt Flats
                  game: apocalypse-world
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 53
                  typed_dice: true
                  lifestyle: true
                  paused: false
                  withdraws_undone_shows: true
                sessions:
                - id: 0hgdt1xuhbszfnd6m9b7
                  number: 1
                  title: ''
                  started_at: '2026-03-05T19:30:00+00:00'
                  ended_at: null
                  summary: ''
                  mc_notes: ''
                characters:
                - id: 0hgdt1xuivcpojlatqpd
                  former_player: Ana
                  name: Keeler
                  status: active
                  stats:
                    cool: 1
                    hard: 2
                    hot: -1
                    sharp: 1
                    weird: 0
                  experience: 0
                  armor: 0
                  armor_by_hand: null
                  armor_worn_then: 0
                  forward: 0
                  ongoing: 0
                  look: ''
                  notes: ''
                  playbook: gunlugger
                  highlights:
                  - hard
                  - cool
                  suspended_highlights: []
                  harm: 6
                  stabilized: false
                  barter: 4
                  careers: []
                  origin: ''
                  workspace: ''
                  toughness: false
                  trigger: ''
                  trigger_met_in: ''
                  private_notes: ''
                - id: 0hgdt1xul6o5ibz7qnc7
                  former_player: Ben
                  name: Bish
                  status: active
                  stats:
                    cool: 0
                    hard: 0
                    hot: 0
                    sharp: 0
                    weird: 0
                  experience: 0
                  armor: 0
                  armor_by_hand: null
                  armor_worn_then: 0
                  forward: 0
                  ongoing: 0
                  look: ''
                  notes: ''
                  playbook: ''
                  highlights: []
                  suspended_highlights: []
                  harm: 0
                  stabilized: false
                  barter: 0
                  careers: []
                  origin: ''
                  workspace: ''
                  toughness: false
                  trigger: ''
                  trigger_met_in: ''
                  private_notes: ''
                cast:
                - id: 0hgdt1xvhlcb28pxty32
                  kind: vehicle
                  name: The tanker
                  description: ''
                  shown: true
                  owner: 0hgdt1xuivcpojlatqpd
                  crew: false
                  finished: false
                  removed: false
                  weapon: 0
                  ap: false
                  armor: 1
                  harm: 0
                  size: ''
                  leader: strong
                  speed: 0
                  handling: 0
                  massive: 2
                  mc_notes: ''
                - id: 0hgdt1xvj4wf8f30cln3
                  kind: npc
                  name: Sniper
                  description: ''
                  shown: false
                  owner: null
                  crew: false
                  finished: false
                  removed: false
                  weapon: 0
                  ap: false
                  armor: 0
                  harm: 0
                  size: ''
                  leader: strong
                  speed: 0
                  handling: 0
                  massive: 0
                  mc_notes: ''
                factions:
                - id: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  description: They count every drop
                  removed: false
                hx: []
                debts:
                - id: 0hgdt1xvupk86etafl5p
                  character: 0hgdt1xuivcpojlatqpd
                  faction: 0hgdt1xvei8u61om914f
                  value: 1
                  promised: ''
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  character: 0hgdt1xuivcpojlatqpd
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  character: 0hgdt1xuivcpojlatqpd
                  name: Rounds
                  value: 6
                  rolled_as: ''
                data_points: []
                injuries: []
                debilities: []
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  move_name: Read a Person
                  subject: Rolfball
                  subject_character: ''
                  amount: 3
                  terms:
                    options:
                    - key: truth
                      label: Are they being honest?
                      says: ''
                      needs_text: false
                      leads_to: ''
                    - key: feeling
                      label: What feeling is under the surface?
                      says: ''
                      needs_text: false
                      leads_to: ''
                    asks_subject: true
                    lapses: true
                answers: []
                improvements: []
                custom_moves:
                - id: 0hgdt1xwyu0mvjrk9n2j
                  character: 0hgdt1xuivcpojlatqpd
                  definition:
                    name: Light Sleeper
                    summary: Nobody creeps up on your camp
                    text: ''
                    rolls: nothing
                    stat: ''
                    counter: ''
                    modifier: 0
                    results: {}
                    hold_options: []
                    swap_move: ''
                    swap_stat: ''
                wordings: []
                playbooks:
                - id: 0hgdt1xvg1syli6u0e42
                  name: Quarantine
                  stat_lines:
                  - - 2
                    - 0
                    - 0
                    - 1
                    - -1
                threats:
                - id: 0hgdt1xvlg8ee3guhkjg
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: true
                  mc_notes: ''
                - id: 0hgdt1xvq2woc96tkbn7
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: false
                  mc_notes: ''
                clocks:
                - id: 0hgdt1xvmzs69n7vl0eu
                  threat: 0hgdt1xvlg8ee3guhkjg
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  labels: []
                  shown: true
                - id: 0hgdt1xvrmgb0ffpxe7h
                  threat: 0hgdt1xvq2woc96tkbn7
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  labels: []
                  shown: false
                pages:
                - id: 0hgdt1xvojcjslsxjcyt
                  title: Places
                  text: '- The hold'
                  shown: true
                - id: 0hgdt1xvt60qc8s603uc
                  title: Places
                  text: '- The hold'
                  shown: false
                boundaries:
                - id: 0tamfgndd0h1ate9pdli
                  kind: line
                  text: Harm to children
                markers: []
                battles:
                - id: 0hgdt1xwgbctmq25rpmp
                  kind: road-war
                  round: 1
                  stage: driving
                  seq: 33
                  ended_seq: null
                  ending: ''
                  crowd: null
                  weapons: {}
                  aims: {}
                  free_point: ''
                - id: 0hgdt1xwsns09glm9tmj
                  kind: free-for-all
                  round: 1
                  stage: setup
                  seq: 36
                  ended_seq: null
                  ending: ''
                  crowd:
                    weapon: 1
                    armor: 0
                    harm: 0
                  weapons: {}
                  aims: {}
                  free_point: ''
                combatants:
                - id: 0hgdt1xwh349mz2typgx
                  battle: 0hgdt1xwgbctmq25rpmp
                  key: dez
                  name: Dez
                  character: 0hgdt1xw8lkvktjndipj
                  npc: null
                  vehicle: null
                  side: a
                  out: false
                  left_with: ''
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  car:
                    name: Dez’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: ''
                  spun_out: 0
                - id: 0hgdt1xwhuwvmxetrsug
                  battle: 0hgdt1xwgbctmq25rpmp
                  key: nix
                  name: Nix
                  character: 0hgdt1xwcgg1jt2fmauy
                  npc: null
                  vehicle: null
                  side: a
                  out: false
                  left_with: ''
                  follows:
                  - name
                  - weapon
                  - ap
                  - ranges
                  weapon: 0
                  ap: false
                  ranges: []
                  armor: null
                  size: ''
                  role: front
                  harm: 0
                  car:
                    name: Nix’s car
                    speed: 0
                    handling: 0
                    massive: 0
                    armor: 0
                    harm: 0
                    vehicle: ''
                  position: 0
                  rides_with: ''
                  spun_out: 0
                rounds:
                - id: 0hgdt1xwky0a3qgiwaf8
                  battle: 0hgdt1xwgbctmq25rpmp
                  number: 1
                  terrain:
                  - wall
                  terrain_note: ''
                  budgets:
                    rolf: 2
                    side-b: 2
                  harm_bonus: {}
                  armor_bonus: {}
                  roll_bonus: {}
                  exchanged: false
                  winner: ''
                  margin: 0
                  sums: []
                  deciders: []
                  choices: {}
                  decided: ''
                spenders:
                - id: 0hgdt1xwlpsqf9z42drz
                  battle: 0hgdt1xwgbctmq25rpmp
                  round: 1
                  stage: driving
                  key: dez
                  name: Dez
                  side: a
                  character: 0hgdt1xw8lkvktjndipj
                  state: rolling
                  budget: null
                  cautious: false
                  tags:
                    speed: 0
                    handling: 0
                    massive: 0
                  roll: ''
                  passed: false
                  revealed: null
                - id: 0hgdt1xwmhkhnpawi9lq
                  battle: 0hgdt1xwgbctmq25rpmp
                  round: 1
                  stage: driving
                  key: nix
                  name: Nix
                  side: a
                  character: 0hgdt1xwcgg1jt2fmauy
                  state: choosing
                  budget: 3
                  cautious: false
                  tags:
                    speed: 0
                    handling: 0
                    massive: 0
                  roll: 0hgdt1xwqcg6ori93gsz
                  passed: false
                  revealed: null
                prompts:
                - id: 0hgdt1xw0vsho98f7s6x
                  kind: read-a-sitch
                  state: open
                  character: 0hgdt1xuivcpojlatqpd
                  seq: 28
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: Keeler reads the sitch. Ask the MC 1 of these.
                  options:
                  - key: route
                    label: 'Which route is best: out, in or past?'
                    says: ''
                    needs_text: false
                    leads_to: ''
                  - key: vulnerable
                    label: Which enemy is most exposed to me?
                    says: ''
                    needs_text: false
                    leads_to: ''
                  min: 1
                  max: 1
                  fields: []
                  says: 'Keeler asks:'
                  context:
                    character: Keeler
                    character_id: 0hgdt1xuivcpojlatqpd
                    roll: 0hgdt1xw040q4e4oxml8
                    session: 0hgdt1xuhbszfnd6m9b7
                    roller: Keeler
                    move: Read a Sitch
                    stat: sharp
                    target: someone
                    Target: Someone
                    target_name: ''
                    target_id: ''
                    target_character: ''
                    target_roll: null
                    subject: The crowd at the pump
                    quote: ': “The crowd at the pump”.'
                    amount: null
                    ap: false
                    severity: ''
                    asked_for:
                    - 1
                    - 1
                - id: 0hgdt1xw9dc33srty83i
                  kind: highlight-picker
                  state: open
                  character: 0hgdt1xw8lkvktjndipj
                  seq: 31
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: Whom does Dez know best? Their player picks one of Dez’s highlights.
                  options:
                  - key: 0hgdt1xuivcpojlatqpd
                    label: Keeler
                    says: ''
                    needs_text: false
                    leads_to: ''
                  - key: 0hgdt1xul6o5ibz7qnc7
                    label: Bish
                    says: ''
                    needs_text: false
                    leads_to: ''
                  min: 1
                  max: 1
                  fields: []
                  says: 'Dez knows best:'
                  context:
                    character: Dez
                    character_id: 0hgdt1xw8lkvktjndipj
                    asked_for:
                    - 1
                    - 1
                rolls:
                - id: 0hgdt1xvx0wgqkyardt6
                  character: 0hgdt1xuivcpojlatqpd
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 27
                  last_seq: 0
                  standing: true
                  move_key: read-a-person
                  definition: null
                  target_roll: null
                  context:
                    roller: Keeler
                    move: Read a Person
                  dice:
                  - 5
                  - 5
                  typed: true
                  modifiers:
                  - label: sharp
                    value: 1
                    source: move
                  total: 11
                  shifts: []
                  tier: 10+
                  gave: []
                  outcome_seq: 27
                - id: 0hgdt1xw040q4e4oxml8
                  character: 0hgdt1xuivcpojlatqpd
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 28
                  last_seq: 0
                  standing: true
                  move_key: read-a-sitch
                  definition: null
                  target_roll: null
                  context:
                    character: Keeler
                    character_id: 0hgdt1xuivcpojlatqpd
                    roll: 0hgdt1xw040q4e4oxml8
                    session: 0hgdt1xuhbszfnd6m9b7
                    roller: Keeler
                    move: Read a Sitch
                    stat: sharp
                    target: someone
                    Target: Someone
                    target_name: ''
                    target_id: ''
                    target_character: ''
                    target_roll: null
                    subject: The crowd at the pump
                    quote: ': “The crowd at the pump”.'
                    amount: null
                    ap: false
                    severity: ''
                  dice:
                  - 3
                  - 4
                  typed: true
                  modifiers:
                  - label: sharp
                    value: 1
                    source: move
                  total: 8
                  shifts: []
                  tier: 7-9
                  gave:
                  - model: campaigns.prompt
                    row: 0hgdt1xw0vsho98f7s6x
                    field: state
                    old: withdrawn
                    new: open
                    subject: 0hgdt1xuivcpojlatqpd
                    shown: null
                    outcome: true
                    slot: ''
                    links:
                    - 0hgdt1xuhbszfnd6m9b7
                    derived: false
                  outcome_seq: 28
                sways: []
                log:
                - seq: 1
                  kind: campaign
                  at: '2026-03-05T19:30:00+00:00'
                  session: null
                  actor: Mara-apocalypse-world
                  visibility: table
                  text: Mara-apocalypse-world begins Salt Flats.
                  data: {}
                  about: ''
                  changes: []
                  revision: null
                  undone_by: ''
                  starred: false
                - seq: 2
                  kind: member
                  at: '2026-03-05T19:30:00+00:00'
                  session: null
                  actor: Ana
                  visibility: table
                  text: Ana joins the table.
                  data: {}
                  about: ''
                  changes: []
                  revision: null
                  undone_by: ''
                  starred: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/factions/:
    get:
      operationId: getFactions
      summary: List the factions
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - debts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FactionList'
              example:
                results:
                - id: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  description: They count every drop
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postFactions
      summary: Add a faction
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - debts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFactionBody'
            example:
              name: The Docks
              description: Boats, and long memories
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faction'
              example:
                id: 0hgdt6wg45c641azdy44
                name: The Docks
                description: Boats, and long memories
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/invite/:
    post:
      operationId: postInvite
      summary: Replace the invite, or reopen it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: G8J6MJ6V
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 54
                typed_dice: true
                lifestyle: true
                paused: false
                archived: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteInvite
      summary: Close the invite
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/left-out/:
    get:
      operationId: getLeftOut
      summary: List who hasn't had a move for a while
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - table
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedList'
              example:
                results:
                - id: 0hgdt1xuivcpojlatqpd
                  name: Keeler
                - id: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/markers/:
    get:
      operationId: getMarkers
      summary: List locks, open systems and retaliations
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - markers
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MarkerList'
              example:
                results:
                - id: 0hgdt1xy3q8jhwvemzxu
                  kind: open-system
                  character: null
                  target_name: The cargo lock
                  text: The cargo lock is open to Interface moves
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/members/:
    get:
      operationId: getMembers
      summary: List the members
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberList'
              example:
                results:
                - id: 0hgdt1xuadsmarhxo5lc
                  name: Mara
                  role: mc
                  here: false
                - id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                  role: player
                  here: false
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/moves/:
    get:
      operationId: getTableMoves
      summary: List the game's moves, in the table's words
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveList'
              example:
                results:
                - key: under-fire
                  name: Do Something Under Fire
                  summary: Act, or hold on, in the face of danger
                  text: Roll this when danger is pressing on you and you push ahead
                    anyway, or refuse to be moved by it.
                  rolls: stat
                  stat: cool
                  counter: ''
                  target: null
                  subject:
                    label: What are you doing?
                    required: false
                  weapon: false
                  severity: false
                  listed: true
                  hold_options: []
                  results:
                    10+: Done, in spite of the danger.
                    7-9: A moment of faltering. The MC may name what it costs.
                - key: attack
                  name: Attack Someone
                  summary: Strike someone unready or helpless
                  text: 'Roll this to hurt someone who isn''t fighting: they haven''t
                    seen you, aren''t ready, or can''t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  stat: hard
                  counter: ''
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - name
                    required: false
                  subject: null
                  weapon: true
                  severity: false
                  listed: true
                  hold_options: []
                  results:
                    10+: The blow lands with its full harm. If they can, they may
                      answer it.
                    7-9: A glancing blow, for one less harm. If they can, they may
                      answer it.
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/notes/:
    post:
      operationId: postNotes
      summary: Add a note to the log
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - log
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
            example:
              text: Tum Tum saw her go.
              visibility: mc
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 54
                kind: note
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: Tum Tum saw her go.
                visibility: mc
                undone: false
                data:
                  changes: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/npcs/:
    get:
      operationId: getNpcs
      summary: List the cast that you may see
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - cast
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NpcList'
              example:
                results:
                - id: 0hgdt1xvhlcb28pxty32
                  kind: vehicle
                  name: The tanker
                  description: ''
                  shown: true
                  owner: 0hgdt1xuivcpojlatqpd
                  crew: false
                  finished: false
                  weapon: 0
                  ap: false
                  armor: 1
                  harm: 0
                  harm_meaning: ''
                  size: ''
                  leader: strong
                  breaks: false
                  speed: 0
                  handling: 0
                  massive: 2
                  injuries: []
                  debilities: []
                  mc_notes: ''
                - id: 0hgdt1xvj4wf8f30cln3
                  kind: npc
                  name: Sniper
                  description: ''
                  shown: false
                  owner: null
                  crew: false
                  finished: false
                  weapon: 0
                  ap: false
                  armor: 0
                  harm: 0
                  harm_meaning: ''
                  size: ''
                  leader: strong
                  breaks: false
                  speed: 0
                  handling: 0
                  massive: 0
                  injuries: []
                  debilities: []
                  mc_notes: ''
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postNpcs
      summary: Add to the cast
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - cast
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewNpcBody'
            example:
              name: Raiders
              weapon: 2
              armor: 1
              size: small
              shown: true
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Npc'
              example:
                id: 0hgdt6wg45c7y697rw9v
                kind: gang
                name: Raiders
                description: ''
                shown: true
                owner: null
                crew: false
                finished: false
                weapon: 2
                ap: false
                armor: 1
                harm: 0
                harm_meaning: ''
                size: small
                leader: strong
                breaks: false
                speed: 0
                handling: 0
                massive: 0
                injuries: []
                debilities: []
                mc_notes: ''
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/open-rolls/:
    get:
      operationId: getOpenRolls
      summary: List the rolls that can still be changed
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - table
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenRollList'
              example:
                results:
                - id: 0hgdt1xw040q4e4oxml8
                  event: 28
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-sitch
                  dice:
                  - 3
                  - 4
                  typed: true
                  modifiers:
                  - label: sharp
                    value: 1
                  total: 8
                  tier: 7-9
                  result: One question for the MC.
                  open: true
                  undone: false
                  revisions: []
                - id: 0hgdt1xwqcg6ori93gsz
                  event: 35
                  character: 0hgdt1xwcgg1jt2fmauy
                  move: road-war-driver
                  dice:
                  - 5
                  - 5
                  typed: true
                  modifiers:
                  - label: cool
                    value: 0
                  total: 10
                  tier: 10+
                  result: Three points to spend, less 1 if driving cautiously.
                  open: true
                  undone: false
                  revisions: []
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/pages/:
    get:
      operationId: getPages
      summary: List the pages of notes that you may see
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageList'
              example:
                results:
                - id: 0hgdt1xvojcjslsxjcyt
                  title: Places
                  text: '- The hold'
                  shown: true
                - id: 0hgdt1xvt60qc8s603uc
                  title: Places
                  text: '- The hold'
                  shown: false
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postPages
      summary: Add a page of notes
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notebook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPageBody'
            example:
              title: Names
              text: '- **Ik**: the cook'
              shown: true
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
              example:
                id: 0hgdt6wg45c98jipw8ss
                title: Names
                text: '- **Ik**: the cook'
                shown: true
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/pause/:
    post:
      operationId: postPause
      summary: Pause the game, anonymously
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - safety
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: Salt Flats
                game: apocalypse-world
                role: player
                invite_code: null
                member: 0hgdt1xubxcnfnx7fl9t
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 54
                typed_dice: true
                lifestyle: true
                paused: true
                archived: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/playbooks/:
    get:
      operationId: getPlaybooks
      summary: List the playbooks that the table added
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedPlaybookList'
              example:
                results:
                - name: Quarantine
                  stat_lines:
                  - - 2
                    - 0
                    - 0
                    - 1
                    - -1
                  id: 0hgdt1xvg1syli6u0e42
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postPlaybooks
      summary: Add a playbook
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlaybookBody'
            example:
              name: Waterbearer
              stat_lines:
              - - 2
                - -1
                - 1
                - 1
                - 0
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedPlaybook'
              example:
                name: Waterbearer
                stat_lines:
                - - 2
                  - -1
                  - 1
                  - 1
                  - 0
                id: 0hgdt6wg45cf7fimmtmq
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/prompts/:
    get:
      operationId: getPrompts
      summary: List the open prompts you may answer
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - prompts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PromptList'
              example:
                results:
                - id: 0hgdt1xw0vsho98f7s6x
                  kind: read-a-sitch
                  state: open
                  character: 0hgdt1xuivcpojlatqpd
                  event: 28
                  text: Keeler reads the sitch. Ask the MC 1 of these.
                  options:
                  - key: route
                    label: 'Which route is best: out, in or past?'
                  - key: vulnerable
                    label: Which enemy is most exposed to me?
                  min: 1
                  max: 1
                  fields: []
                  text_label: ''
                  rolls: false
                - id: 0hgdt1xw9dc33srty83i
                  kind: highlight-picker
                  state: open
                  character: 0hgdt1xw8lkvktjndipj
                  event: 31
                  text: Whom does Dez know best? Their player picks one of Dez’s highlights.
                  options:
                  - key: 0hgdt1xuivcpojlatqpd
                    label: Keeler
                  - key: 0hgdt1xul6o5ibz7qnc7
                    label: Bish
                  min: 1
                  max: 1
                  fields: []
                  text_label: ''
                  rolls: false
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/resume/:
    post:
      operationId: postResume
      summary: Resume the game, as the MC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - safety
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 53
                typed_dice: true
                lifestyle: true
                paused: false
                archived: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/sessions/:
    get:
      operationId: getSessions
      summary: List the sessions
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - sessions
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionList'
              example:
                results:
                - id: 0hgdt1xuhbszfnd6m9b7
                  number: 1
                  title: ''
                  started_at: '2026-03-05T19:30:00Z'
                  ended_at: null
                  summary: ''
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postSessions
      summary: Start a session
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionBody'
            example:
              title: The derelict
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                id: 0hgdt6wg45cewfga7xgi
                number: 1
                title: The derelict
                started_at: '2026-03-05T19:30:00Z'
                ended_at: null
                summary: ''
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/stream/:
    get:
      operationId: getStream
      summary: Follow the log as server-sent events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Resume after this seq. A Last-Event-ID header wins over it.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: header
        name: Last-Event-ID
        description: The seq of the last entry received, to resume after it.
        schema:
          type: integer
          minimum: 0
      tags:
      - log
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                description: One event for each entry of the log.
                properties:
                  id:
                    type: string
                    pattern: ^[0-9]+$
                    description: The entry's seq.
                  data:
                    type: string
                    description: The entry, as JSON.
                required:
                - id
                - data
              example: |+
                : open

                id: 53
                data: {"seq": 53, "kind": "note", "at": "2026-03-05T19:30:00Z", "actor": "Ana", "session": "0hgdt1xuhbszfnd6m9b7", "text": "The convoy comes on Thursday.", "visibility": "table", "undone": false, "data": {"changes": []}}

          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/threats/:
    get:
      operationId: getThreats
      summary: List the threats that you may see
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreatList'
              example:
                results:
                - id: 0hgdt1xvlg8ee3guhkjg
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: true
                  clocks:
                  - id: 0hgdt1xvmzs69n7vl0eu
                    threat: 0hgdt1xvlg8ee3guhkjg
                    name: The well runs dry
                    segments: 6
                    filled: 0
                    time: '0'
                    labels: []
                    shown: true
                  mc_notes: ''
                - id: 0hgdt1xvq2woc96tkbn7
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: false
                  clocks:
                  - id: 0hgdt1xvrmgb0ffpxe7h
                    threat: 0hgdt1xvq2woc96tkbn7
                    name: The well runs dry
                    segments: 6
                    filled: 0
                    time: '0'
                    labels: []
                    shown: false
                  mc_notes: ''
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postThreats
      summary: Add a threat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewThreatBody'
            example:
              name: Dremmer
              kind: warlord
              impulse: To own the water
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Threat'
              example:
                id: 0hgdt6wg45cwtksprmqq
                name: Dremmer
                kind: warlord
                impulse: To own the water
                description: ''
                cast: ''
                stakes: ''
                shown: false
                clocks: []
                mc_notes: ''
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/{id}/wordings/{key}/:
    put:
      operationId: putWording
      summary: Reword a built-in move
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - rulebook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordsBody'
            example:
              name: Ambush
              summary: Hit them before they know it
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Move'
              example:
                key: attack
                name: Ambush
                summary: Hit them before they know it
                text: 'Roll this to hurt someone who isn''t fighting: they haven''t
                  seen you, aren''t ready, or can''t resist. If they are ready for
                  you, that is a battle.'
                rolls: stat
                stat: hard
                counter: ''
                target:
                  label: On whom
                  kinds:
                  - character
                  - cast
                  - name
                  required: false
                subject: null
                weapon: true
                severity: false
                listed: true
                hold_options: []
                results:
                  10+: The blow lands with its full harm. If they can, they may answer
                    it.
                  7-9: A glancing blow, for one less harm. If they can, they may answer
                    it.
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteWording
      summary: Give a built-in move its first words back
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/import/:
    get:
      operationId: getImport
      summary: See how far your import has got
      tags:
      - transfer
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProgressList'
              example:
                results:
                - name: The Drowned City
                  percent: 40
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: postImport
      summary: Import a campaign, and become its MC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      tags:
      - transfer
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadBody'
          application/json:
            schema:
              type: object
              description: 'A campaign''s export: its settings, and a list of rows
                for each kind of thing in it.'
              properties:
                format:
                  type: string
                  enum:
                  - tenplus-campaign
                version:
                  type: integer
                  minimum: 1
                  maximum: 1
                campaign:
                  type: object
                sessions:
                  type: array
                  items:
                    type: object
                characters:
                  type: array
                  items:
                    type: object
                cast:
                  type: array
                  items:
                    type: object
                factions:
                  type: array
                  items:
                    type: object
                hx:
                  type: array
                  items:
                    type: object
                debts:
                  type: array
                  items:
                    type: object
                gear:
                  type: array
                  items:
                    type: object
                counters:
                  type: array
                  items:
                    type: object
                data_points:
                  type: array
                  items:
                    type: object
                injuries:
                  type: array
                  items:
                    type: object
                debilities:
                  type: array
                  items:
                    type: object
                holds:
                  type: array
                  items:
                    type: object
                answers:
                  type: array
                  items:
                    type: object
                improvements:
                  type: array
                  items:
                    type: object
                custom_moves:
                  type: array
                  items:
                    type: object
                wordings:
                  type: array
                  items:
                    type: object
                playbooks:
                  type: array
                  items:
                    type: object
                threats:
                  type: array
                  items:
                    type: object
                clocks:
                  type: array
                  items:
                    type: object
                pages:
                  type: array
                  items:
                    type: object
                boundaries:
                  type: array
                  items:
                    type: object
                markers:
                  type: array
                  items:
                    type: object
                battles:
                  type: array
                  items:
                    type: object
                combatants:
                  type: array
                  items:
                    type: object
                rounds:
                  type: array
                  items:
                    type: object
                spenders:
                  type: array
                  items:
                    type: object
                prompts:
                  type: array
                  items:
                    type: object
                rolls:
                  type: array
                  items:
                    type: object
                sways:
                  type: array
                  items:
                    type: object
                log:
                  type: array
                  items:
                    type: object
              required:
              - format
              - version
              - campaign
            example:
              format: tenplus-campaign
              version: 1
              campaign:
                id: 0hq2m5c1x7kd94tw3bza
                name: Salt Flats
                game: apocalypse-world
                session: null
                seq: 0
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt6wg45cgfiwcklmd
                name: Salt Flats
                game: apocalypse-world
                role: mc
                invite_code: 5SC7SGZC
                member: 0hgdt6wg6go7607jkust
                session: null
                seq: 0
                typed_dice: true
                lifestyle: true
                paused: false
                archived: false
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/campaigns/join/:
    post:
      operationId: postJoin
      summary: Join a campaign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinBody'
            example:
              code: QCFKGZZD
              name: Ana
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
              example:
                id: 0hgdt1xu8u8l2fsgrgar
                name: Salt Flats
                game: apocalypse-world
                role: player
                invite_code: null
                member: 0hgdt1xubxcnfnx7fl9t
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 53
                typed_dice: true
                lifestyle: true
                paused: false
                archived: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/:
    get:
      operationId: getAllCharacters
      summary: List the characters of all your campaigns
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterList'
              example:
                results:
                - id: 0hgdt1xuivcpojlatqpd
                  campaign: 0hgdt1xu8u8l2fsgrgar
                  name: Keeler
                  player:
                    id: 0hgdt1xubxcnfnx7fl9t
                    name: Ana
                  former_player: ''
                  status: active
                  playbook: gunlugger
                  careers: []
                  origin: ''
                  stats:
                    cool: 1
                    hard: 2
                    hot: -1
                    sharp: 1
                    weird: 0
                  highlights:
                  - hard
                  - cool
                  suspended_highlights: []
                  hx:
                  - character: 0hgdt1xul6o5ibz7qnc7
                    name: Bish
                    value: 0
                  - character: 0hgdt1xuo9syk2rz95rn
                    name: Marie
                    value: 0
                  experience: 0
                  improvements: []
                  trigger: ''
                  trigger_met_in: ''
                  armor: 0
                  harm: 6
                  stabilized: false
                  forward: 0
                  ongoing: 0
                  barter: 4
                  holds:
                  - id: 0hgdt1xvxsorsxfvr3fu
                    character: 0hgdt1xuivcpojlatqpd
                    move: read-a-person
                    subject: Rolfball
                    amount: 3
                    options:
                    - key: truth
                      label: Are they being honest?
                    - key: feeling
                      label: What feeling is under the surface?
                  answers: []
                  toughness: false
                  injuries: []
                  debilities: []
                  data_points: []
                  debts:
                  - faction: 0hgdt1xvei8u61om914f
                    name: The Water Guild
                    value: 1
                  promises: []
                  custom_moves:
                  - key: 0hgdt1xwyu0mvjrk9n2j
                    name: Light Sleeper
                  gear:
                  - id: 0hgdt1xwvqwva6nh25w9
                    name: Hunting rifle
                    harm: 3
                    armor: null
                    worn: false
                    ranges:
                    - close
                    - far
                    tags:
                    - loud
                    asset_class: null
                    note: ''
                  counters:
                  - id: 0hgdt1xwxagiy9845tal
                    name: Rounds
                    value: 6
                  owns:
                  - id: 0hgdt1xvhlcb28pxty32
                    name: The tanker
                  workspace: ''
                  look: ''
                  notes: ''
                  private_notes: ''
                - id: 0hgdt1xul6o5ibz7qnc7
                  campaign: 0hgdt1xu8u8l2fsgrgar
                  name: Bish
                  player:
                    id: 0hgdt1xudgwym6vdmjc5
                    name: Ben
                  former_player: ''
                  status: active
                  playbook: ''
                  careers: []
                  origin: ''
                  stats:
                    cool: 0
                    hard: 0
                    hot: 0
                    sharp: 0
                    weird: 0
                  highlights: []
                  suspended_highlights: []
                  hx:
                  - character: 0hgdt1xuivcpojlatqpd
                    name: Keeler
                    value: 0
                  - character: 0hgdt1xuo9syk2rz95rn
                    name: Marie
                    value: 0
                  experience: 0
                  improvements: []
                  trigger: ''
                  trigger_met_in: ''
                  armor: 0
                  harm: 0
                  stabilized: false
                  forward: 0
                  ongoing: 0
                  barter: 0
                  holds: []
                  answers: []
                  toughness: false
                  injuries: []
                  debilities: []
                  data_points: []
                  debts:
                  - faction: 0hgdt1xvei8u61om914f
                    name: The Water Guild
                    value: 0
                  promises: []
                  custom_moves: []
                  gear: []
                  counters: []
                  owns: []
                  workspace: ''
                  look: ''
                  notes: ''
                  private_notes: ''
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/:
    get:
      operationId: getOneCharacter
      summary: Read a character, with an ETag
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: header
        name: If-None-Match
        description: The `ETag` of the copy that you have. If that is still current,
          the response is 304 with no body.
        schema:
          type: string
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              required: true
              schema:
                type: string
        '304':
          description: Not Modified
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              required: true
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneCharacter
      summary: Edit a sheet, setting off no rule
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditCharacterBody'
            example:
              armor: 1
              hx:
              - character: 0hgdt1xul6o5ibz7qnc7
                value: 2
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 2
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 1
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/bring-back/:
    post:
      operationId: postBringBack
      summary: Bring back a retired or dead character
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xw374nz3ejm1n4
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Barbecue
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: ''
                careers: []
                origin: ''
                stats:
                  cool: 0
                  hard: 0
                  hot: 0
                  sharp: 0
                  weird: 0
                highlights: []
                suspended_highlights: []
                hx:
                - character: 0hgdt1xuivcpojlatqpd
                  name: Keeler
                  value: 0
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 0
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 0
                holds: []
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 0
                promises: []
                custom_moves: []
                gear: []
                counters: []
                owns: []
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/counters/:
    post:
      operationId: postCharacterCounter
      summary: Add counter
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCounterBody'
            example:
              name: Stock
              value: 6
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Counter'
              example:
                id: 0hgdt6wg45coutwwehhz
                name: Stock
                value: 6
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/data-points/:
    post:
      operationId: postCharacterDataPoint
      summary: Add Data Point
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDataPointBody'
            example:
              subject: The Lantern Fleet
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataPoint'
              example:
                id: 0hgdt6wg45cczjhwmcha
                subject: The Lantern Fleet
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/debilities/:
    post:
      operationId: postCharacterDebility
      summary: Add debility
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDebilityBody'
            example:
              note: A limp
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Debility'
              example:
                id: 0hgdt6wg45curm3xp87t
                note: A limp
                major: false
                stabilized: false
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/debts/:
    post:
      operationId: postDebts
      summary: Call in a favor, refuse, or do a task
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - debts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealingBody'
            example:
              faction: 0hgdt1xvei8u61om914f
              action: favor
              note: Ten cans
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 2
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/debts/call/:
    post:
      operationId: postCallDebt
      summary: Call a Debt in, as the MC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - debts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallBody'
            example:
              faction: 0hgdt1xvei8u61om914f
              note: Guard the next convoy
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Prompt'
              example:
                id: 0hgdt6wg45c04lpm6ien
                kind: debt-called
                state: open
                character: 0hgdt1xuivcpojlatqpd
                event: 54
                text: 'The Water Guild calls in a Debt from Keeler: “Guard the next
                  convoy”.'
                options:
                - key: accept
                  label: Accept
                - key: refuse
                  label: Refuse (+1 Debt)
                min: 1
                max: 1
                fields: []
                text_label: Anything to say?
                rolls: false
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/experience/:
    post:
      operationId: postExperience
      summary: Mark experience
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExperienceBody'
            example:
              amount: 1
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 1
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/export/:
    get:
      operationId: getExportCharacter
      summary: Download a character as a file
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - transfer
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  format:
                    type: string
                    enum:
                    - tenplus-character
                  version:
                    type: integer
                    enum:
                    - 1
                  game:
                    type: string
                  character:
                    type: object
                required:
                - format
                - version
                - game
                - character
              example:
                format: tenplus-character
                version: 1
                game: apocalypse-world
                character:
                  name: Keeler
                  status: active
                  playbook: gunlugger
                  careers: []
                  origin: ''
                  stats:
                    cool: 1
                    hard: 2
                    hot: -1
                    sharp: 1
                    weird: 0
                  highlights:
                  - hard
                  - cool
                  suspended_highlights: []
                  experience: 0
                  trigger: ''
                  armor: 0
                  harm: 6
                  stabilized: false
                  toughness: false
                  forward: 0
                  ongoing: 0
                  barter: 4
                  workspace: ''
                  look: ''
                  notes: ''
                  private_notes: ''
                  hx: []
                  debts:
                  - name: The Water Guild
                    value: 1
                    promised: ''
                  improvements: []
                  moves:
                  - name: Light Sleeper
                    summary: Nobody creeps up on your camp
                    text: ''
                    rolls: nothing
                    stat: ''
                    counter: ''
                    modifier: 0
                    results: {}
                    hold_options: []
                    swap_move: ''
                    swap_stat: ''
                  holds:
                  - move: read-a-person
                    move_name: Read a Person
                    subject: Rolfball
                    amount: 3
                    options:
                    - Are they being honest?
                    - What feeling is under the surface?
                    - What do they mean to do next?
                    - What are they hoping for from me?
                    - What would it take to make them do this?
                  gear:
                  - name: Hunting rifle
                    harm: 3
                    armor: null
                    worn: false
                    ranges:
                    - close
                    - far
                    tags:
                    - loud
                    asset_class: null
                    note: ''
                  counters:
                  - name: Rounds
                    value: 6
                  injuries: []
                  debilities: []
                  data_points: []
                  owns:
                  - name: The tanker
                    kind: vehicle
                    armor: 1
                    massive: 2
                  answers: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/gear/:
    post:
      operationId: postCharacterGear
      summary: Add gear
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGearBody'
            example:
              name: Revolver
              harm: 2
              ranges:
              - close
              tags:
              - loud
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gear'
              example:
                id: 0hgdt6wg45c289zs6r9r
                name: Revolver
                harm: 2
                armor: null
                worn: false
                ranges:
                - close
                tags:
                - loud
                asset_class: null
                note: ''
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/hand-over/:
    post:
      operationId: postHandOver
      summary: Hand a character to a member
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOverBody'
            example:
              member: 0hgdt1xudgwym6vdmjc5
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xudgwym6vdmjc5
                  name: Ben
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/harm/:
    post:
      operationId: postHarm
      summary: Suffer harm
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HarmBody'
            example:
              amount: 2
              ap: false
              by: 0hgdt1xul6o5ibz7qnc7
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/heal/:
    post:
      operationId: postHeal
      summary: Heal
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HealBody'
            example:
              amount: 1
              by: 0hgdt1xul6o5ibz7qnc7
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 5
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/hx/:
    post:
      operationId: postShiftHx
      summary: Gain or lose Hx, with its resets
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShiftHxBody'
            example:
              other: 0hgdt1xul6o5ibz7qnc7
              amount: 1
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 1
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/injuries/:
    post:
      operationId: postCharacterInjury
      summary: Add injury
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInjuryBody'
            example:
              severity: minor
              note: A split lip
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Injury'
              example:
                id: 0hgdt6wg45c8g2jdmd98
                severity: minor
                note: A split lip
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/moves/:
    get:
      operationId: getCharacterMoves
      summary: List a character's moves, in the table's words
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveList'
              example:
                results:
                - key: under-fire
                  name: Do Something Under Fire
                  summary: Act, or hold on, in the face of danger
                  text: Roll this when danger is pressing on you and you push ahead
                    anyway, or refuse to be moved by it.
                  rolls: stat
                  stat: cool
                  counter: ''
                  target: null
                  subject:
                    label: What are you doing?
                    required: false
                  weapon: false
                  severity: false
                  listed: true
                  hold_options: []
                  results:
                    10+: Done, in spite of the danger.
                    7-9: A moment of faltering. The MC may name what it costs.
                - key: attack
                  name: Attack Someone
                  summary: Strike someone unready or helpless
                  text: 'Roll this to hurt someone who isn''t fighting: they haven''t
                    seen you, aren''t ready, or can''t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  stat: hard
                  counter: ''
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - name
                    required: false
                  subject: null
                  weapon: true
                  severity: false
                  listed: true
                  hold_options: []
                  results:
                    10+: The blow lands with its full harm. If they can, they may
                      answer it.
                    7-9: A glancing blow, for one less harm. If they can, they may
                      answer it.
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/new-highlights/:
    post:
      operationId: postNewHighlights
      summary: Ask for new highlights
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights: []
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/retire/:
    post:
      operationId: postRetire
      summary: Retire a character
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: retired
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/roll-requests/:
    post:
      operationId: postRequestRoll
      summary: Ask for a roll, as the MC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RequestBody'
            example:
              move: under-fire
              subject: Across the yard
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Prompt'
              example:
                id: 0hgdt6wg45cwez99hyv7
                kind: roll-request
                state: open
                character: 0hgdt1xuivcpojlatqpd
                event: 54
                text: 'The MC asks Keeler to roll Under Fire: “Across the yard”.'
                options:
                - key: roll
                  label: Roll
                min: 1
                max: 1
                fields:
                - key: modifier
                  label: Modifier
                  type: number
                  default: 0
                  min: -10
                  max: 10
                  choices: []
                - key: use_forward
                  label: Use forward
                  type: choice
                  default: 'yes'
                  min: null
                  max: null
                  choices:
                  - 'yes'
                  - 'no'
                text_label: ''
                rolls: true
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/rolls/:
    post:
      operationId: postRolls
      summary: Make a move
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakeMoveBody'
            example:
              move: go-aggro
              target_name: Rolfball
              weapon: 0hgdt1xwvqwva6nh25w9
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
              example:
                id: 0hgdt6wg45cyier1s1ea
                event: 54
                character: 0hgdt1xuivcpojlatqpd
                move: go-aggro
                dice:
                - 3
                - 4
                typed: false
                modifiers:
                - label: hard
                  value: 2
                total: 9
                tier: 7-9
                result: They can give in or take what was threatened, but there is
                  also room to fight or run.
                open: true
                undone: false
                revisions: []
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/trigger/:
    post:
      operationId: postTrigger
      summary: Meet an advancement trigger
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xxtp4tdukmbjz5
                campaign: 0hgdt1xuv7s4gu5qzu6k
                name: Ysolde
                player:
                  id: 0hgdt1xv1e09p5xfxnry
                  name: Ana
                former_player: ''
                status: active
                playbook: ''
                careers:
                - Explorer
                - Starfarer
                origin: ''
                stats:
                  mettle: 1
                  physique: -1
                  expertise: 2
                  influence: 1
                  interface: 0
                highlights: []
                suspended_highlights: []
                hx: []
                experience: 1
                improvements: []
                trigger: We find what was lost
                trigger_met_in: 0hgdt1xy1ewbachgjnsy
                armor: 0
                harm: 0
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 0
                holds: []
                answers: []
                toughness: false
                injuries:
                - id: 0hgdt1xxws8qej1mcyji
                  severity: major
                  note: A burnt shoulder
                debilities:
                - id: 0hgdt1xxybsj59ukz925
                  note: Deaf in one ear
                  major: false
                  stabilized: false
                data_points:
                - id: 0hgdt1xxzvcdunl430yy
                  subject: The derelict
                debts: []
                promises: []
                custom_moves: []
                gear: []
                counters: []
                owns: []
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/characters/{id}/untenable/:
    post:
      operationId: postUntenable
      summary: Raise the choice at 12:00 for a clock filled by hand
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
              example:
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                former_player: ''
                status: active
                playbook: gunlugger
                careers: []
                origin: ''
                stats:
                  cool: 1
                  hard: 2
                  hot: -1
                  sharp: 1
                  weird: 0
                highlights:
                - hard
                - cool
                suspended_highlights: []
                hx:
                - character: 0hgdt1xul6o5ibz7qnc7
                  name: Bish
                  value: 0
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  value: 0
                experience: 0
                improvements: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xvxsorsxfvr3fu
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvei8u61om914f
                  name: The Water Guild
                  value: 1
                promises: []
                custom_moves:
                - key: 0hgdt1xwyu0mvjrk9n2j
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xwvqwva6nh25w9
                  name: Hunting rifle
                  harm: 3
                  armor: null
                  worn: false
                  ranges:
                  - close
                  - far
                  tags:
                  - loud
                  asset_class: null
                  note: ''
                counters:
                - id: 0hgdt1xwxagiy9845tal
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvhlcb28pxty32
                  name: The tanker
                workspace: ''
                look: ''
                notes: ''
                private_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/clocks/{id}/:
    get:
      operationId: getOneClock
      summary: Read a clock
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clock'
              example:
                id: 0hgdt1xvmzs69n7vl0eu
                threat: 0hgdt1xvlg8ee3guhkjg
                name: The well runs dry
                segments: 6
                filled: 0
                time: '0'
                labels: []
                shown: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneClock
      summary: Turn, edit, show or hide a clock
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClockBody'
            example:
              filled: 2
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clock'
              example:
                id: 0hgdt1xvmzs69n7vl0eu
                threat: 0hgdt1xvlg8ee3guhkjg
                name: The well runs dry
                segments: 6
                filled: 2
                time: '6:00'
                labels: []
                shown: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOneClock
      summary: Remove a clock
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/counters/{id}/:
    patch:
      operationId: patchCounter
      summary: Edit counter
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCounterBody'
            example:
              value: 5
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Counter'
              example:
                id: 0hgdt1xwxagiy9845tal
                name: Rounds
                value: 5
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteCounter
      summary: Remove counter
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/custom-moves/{id}/:
    patch:
      operationId: patchOneCustomMove
      summary: Edit a custom move
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditMoveBody'
            example:
              text: When you sleep outdoors, you wake before anyone reaches you.
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMove'
              example:
                key: 0hgdt1xwyu0mvjrk9n2j
                character: 0hgdt1xuivcpojlatqpd
                name: Light Sleeper
                summary: Nobody creeps up on your camp
                text: When you sleep outdoors, you wake before anyone reaches you.
                rolls: nothing
                stat: ''
                counter: ''
                modifier: 0
                results: {}
                hold_options: []
                swap_move: ''
                swap_stat: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOneCustomMove
      summary: Remove a custom move
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/data-points/{id}/:
    patch:
      operationId: patchDataPoint
      summary: Edit Data Point
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDataPointBody'
            example:
              subject: The derelict’s beacon
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataPoint'
              example:
                id: 0hgdt1xxzvcdunl430yy
                subject: The derelict’s beacon
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteDataPoint
      summary: Remove Data Point
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/debilities/{id}/:
    patch:
      operationId: patchDebility
      summary: Edit debility
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDebilityBody'
            example:
              stabilized: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Debility'
              example:
                id: 0hgdt1xxybsj59ukz925
                note: Deaf in one ear
                major: false
                stabilized: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteDebility
      summary: Remove debility
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/factions/{id}/:
    patch:
      operationId: patchOneFaction
      summary: Edit a faction
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - debts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFactionBody'
            example:
              description: They own the pumps now
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faction'
              example:
                id: 0hgdt1xvei8u61om914f
                name: The Water Guild
                description: They own the pumps now
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOneFaction
      summary: Remove a faction and its Debts
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - debts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/:
    get:
      operationId: getGames
      summary: List the games
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
              example:
                results:
                - key: apocalypse-world
                  name: Apocalypse World
                  authors: D. Vincent Baker and Meguey Baker
                  master: MC
                  stats:
                  - key: cool
                    summary: Steady when it counts
                  - key: hard
                    summary: Willing and able to hurt
                  playbooks:
                  - key: angel
                    name: Angel
                    stat_lines:
                    - - 1
                      - 0
                      - 1
                      - 2
                      - -1
                    - - 1
                      - 1
                      - 0
                      - 2
                      - -1
                    - - -1
                      - 1
                      - 0
                      - 2
                      - 1
                    - - 2
                      - 0
                      - -1
                      - 2
                      - -1
                  - key: battlebabe
                    name: Battlebabe
                    stat_lines:
                    - - 3
                      - -1
                      - 1
                      - 1
                      - 0
                    - - 3
                      - -1
                      - 2
                      - 0
                      - -1
                    - - 3
                      - -2
                      - 1
                      - 1
                      - 1
                    - - 3
                      - 0
                      - 1
                      - 1
                      - -1
                  moves:
                  - key: under-fire
                    name: Do Something Under Fire
                    summary: Act, or hold on, in the face of danger
                    text: Roll this when danger is pressing on you and you push ahead
                      anyway, or refuse to be moved by it.
                    rolls: stat
                    stat: cool
                    counter: ''
                    target: null
                    subject:
                      label: What are you doing?
                      required: false
                    weapon: false
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      10+: Done, in spite of the danger.
                      7-9: A moment of faltering. The MC may name what it costs.
                  - key: attack
                    name: Attack Someone
                    summary: Strike someone unready or helpless
                    text: 'Roll this to hurt someone who isn''t fighting: they haven''t
                      seen you, aren''t ready, or can''t resist. If they are ready
                      for you, that is a battle.'
                    rolls: stat
                    stat: hard
                    counter: ''
                    target:
                      label: On whom
                      kinds:
                      - character
                      - cast
                      - name
                      required: false
                    subject: null
                    weapon: true
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      10+: The blow lands with its full harm. If they can, they may
                        answer it.
                      7-9: A glancing blow, for one less harm. If they can, they may
                        answer it.
                  fights:
                  - key: held-position
                    name: Held Position
                    summary: One side assaults a place that the other holds
                    house_rule: false
                    sides:
                      a: Assaulting
                      b: Holding
                    terrain: false
                    driving: null
                    spending:
                      move: held-position
                      options:
                      - key: advance
                        label: Advance
                        hint: Most points here wins the round
                        needs_target: false
                        tag: ''
                      - key: supporting-fire
                        label: Supporting fire
                        hint: +1 harm from your side
                        needs_target: false
                        tag: ''
                      budgets:
                        '1': weak, scared or leaderless
                        '2': as usual
                        '3': fearless, devoted or mindless
                      usual_budget: 2
                  - key: single-combat
                    name: Single Combat
                    summary: One against one
                    house_rule: false
                    sides:
                      a: Challenger
                      b: Opponent
                    terrain: false
                    driving: null
                    spending:
                      move: single-combat
                      options:
                      - key: seize
                        label: Seize the upper hand
                        hint: Most points here wins the round
                        needs_target: false
                        tag: ''
                      - key: strike
                        label: Strike
                        hint: +1 harm to them
                        needs_target: false
                        tag: ''
                      budgets:
                        '1': weak, scared or leaderless
                        '2': as usual
                        '3': bloodthirsty
                      usual_budget: 2
                  terrain:
                    precipice: A precipice
                    wall: A wall
                    shifting-ground: Shifting ground
                    exposed: No cover
                    overhang: An overhang
                    broken-ground: Broken ground
                  stat_array: []
                  careers: []
                  origins: []
                  cast_kinds:
                  - npc
                  - gang
                  - vehicle
                  threat_kinds:
                  - warlord
                  - grotesque
                  - affliction
                  - brutes
                  - landscape
                  - terrain
                  - vehicle
                  features:
                  - barter
                  - battles
                  - experience-track
                  - harm-clock
                  - highlights
                  - hx
                  - playbooks
                  - threats
                - key: uncharted-worlds
                  name: Uncharted Worlds
                  authors: Sean Gomes
                  master: GM
                  stats:
                  - key: mettle
                    summary: Nerve and a steady hand
                  - key: physique
                    summary: Strength and stamina
                  playbooks: []
                  moves:
                  - key: face-adversity
                    name: Face Adversity
                    summary: Get past opposition or danger
                    text: Something stands between you and what you want. Describe
                      how you deal with it, and roll the stat that fits your approach.
                    rolls: any-stat
                    stat: ''
                    counter: ''
                    target: null
                    subject:
                      label: What are you doing?
                      required: false
                    weapon: false
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      10+: The plan works, with nothing to pay.
                      7-9: It works at a price, or the GM puts a dilemma first.
                  - key: assessment
                    name: Assessment
                    summary: Learn what matters about a subject
                    text: Look into something that matters. Name the subject, say
                      how you go about it, and roll the stat that fits.
                    rolls: any-stat
                    stat: ''
                    counter: ''
                    target: null
                    subject:
                      label: The subject
                      required: true
                    weapon: false
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      10+: The GM reveals something that matters, and it becomes a
                        Data Point.
                      7-9: Something interesting comes to light.
                      6-: An unwelcome truth comes to light.
                  fights: []
                  terrain: {}
                  stat_array:
                  - 2
                  - 1
                  - 1
                  - 0
                  - -1
                  careers:
                  - Academic
                  - Clandestine
                  - Commercial
                  - Explorer
                  - Industrial
                  - Military
                  - Personality
                  - Scoundrel
                  - Starfarer
                  - Technocrat
                  origins:
                  - Advanced
                  - Brutal
                  - Colonist
                  - Crowded
                  - Galactic
                  - Impoverished
                  - Privileged
                  - Productive
                  - Regimented
                  - Rustic
                  cast_kinds:
                  - npc
                  - ship
                  - machine
                  threat_kinds: []
                  features:
                  - assets
                  - careers
                  - data-points
                  - injuries
                  - skills
                  - triggers
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{key}/:
    get:
      operationId: getOneGame
      summary: Read a game
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                key: apocalypse-world
                name: Apocalypse World
                authors: D. Vincent Baker and Meguey Baker
                master: MC
                stats:
                - key: cool
                  summary: Steady when it counts
                - key: hard
                  summary: Willing and able to hurt
                playbooks:
                - key: angel
                  name: Angel
                  stat_lines:
                  - - 1
                    - 0
                    - 1
                    - 2
                    - -1
                  - - 1
                    - 1
                    - 0
                    - 2
                    - -1
                  - - -1
                    - 1
                    - 0
                    - 2
                    - 1
                  - - 2
                    - 0
                    - -1
                    - 2
                    - -1
                - key: battlebabe
                  name: Battlebabe
                  stat_lines:
                  - - 3
                    - -1
                    - 1
                    - 1
                    - 0
                  - - 3
                    - -1
                    - 2
                    - 0
                    - -1
                  - - 3
                    - -2
                    - 1
                    - 1
                    - 1
                  - - 3
                    - 0
                    - 1
                    - 1
                    - -1
                moves:
                - key: under-fire
                  name: Do Something Under Fire
                  summary: Act, or hold on, in the face of danger
                  text: Roll this when danger is pressing on you and you push ahead
                    anyway, or refuse to be moved by it.
                  rolls: stat
                  stat: cool
                  counter: ''
                  target: null
                  subject:
                    label: What are you doing?
                    required: false
                  weapon: false
                  severity: false
                  listed: true
                  hold_options: []
                  results:
                    10+: Done, in spite of the danger.
                    7-9: A moment of faltering. The MC may name what it costs.
                - key: attack
                  name: Attack Someone
                  summary: Strike someone unready or helpless
                  text: 'Roll this to hurt someone who isn''t fighting: they haven''t
                    seen you, aren''t ready, or can''t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  stat: hard
                  counter: ''
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - name
                    required: false
                  subject: null
                  weapon: true
                  severity: false
                  listed: true
                  hold_options: []
                  results:
                    10+: The blow lands with its full harm. If they can, they may
                      answer it.
                    7-9: A glancing blow, for one less harm. If they can, they may
                      answer it.
                fights:
                - key: held-position
                  name: Held Position
                  summary: One side assaults a place that the other holds
                  house_rule: false
                  sides:
                    a: Assaulting
                    b: Holding
                  terrain: false
                  driving: null
                  spending:
                    move: held-position
                    options:
                    - key: advance
                      label: Advance
                      hint: Most points here wins the round
                      needs_target: false
                      tag: ''
                    - key: supporting-fire
                      label: Supporting fire
                      hint: +1 harm from your side
                      needs_target: false
                      tag: ''
                    budgets:
                      '1': weak, scared or leaderless
                      '2': as usual
                      '3': fearless, devoted or mindless
                    usual_budget: 2
                - key: single-combat
                  name: Single Combat
                  summary: One against one
                  house_rule: false
                  sides:
                    a: Challenger
                    b: Opponent
                  terrain: false
                  driving: null
                  spending:
                    move: single-combat
                    options:
                    - key: seize
                      label: Seize the upper hand
                      hint: Most points here wins the round
                      needs_target: false
                      tag: ''
                    - key: strike
                      label: Strike
                      hint: +1 harm to them
                      needs_target: false
                      tag: ''
                    budgets:
                      '1': weak, scared or leaderless
                      '2': as usual
                      '3': bloodthirsty
                    usual_budget: 2
                terrain:
                  precipice: A precipice
                  wall: A wall
                  shifting-ground: Shifting ground
                  exposed: No cover
                  overhang: An overhang
                  broken-ground: Broken ground
                stat_array: []
                careers: []
                origins: []
                cast_kinds:
                - npc
                - gang
                - vehicle
                threat_kinds:
                - warlord
                - grotesque
                - affliction
                - brutes
                - landscape
                - terrain
                - vehicle
                features:
                - barter
                - battles
                - experience-track
                - harm-clock
                - highlights
                - hx
                - playbooks
                - threats
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/gear/{id}/:
    patch:
      operationId: patchGear
      summary: Edit gear
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedGearBody'
            example:
              tags:
              - loud
              - ap
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gear'
              example:
                id: 0hgdt1xwvqwva6nh25w9
                name: Hunting rifle
                harm: 3
                armor: null
                worn: false
                ranges:
                - close
                - far
                tags:
                - loud
                - ap
                asset_class: null
                note: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteGear
      summary: Remove gear
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/holds/{id}/:
    patch:
      operationId: patchOneHold
      summary: Correct hold, or let it lapse
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedHoldBody'
            example:
              amount: 1
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hold'
              example:
                id: 0hgdt1xvxsorsxfvr3fu
                character: 0hgdt1xuivcpojlatqpd
                move: read-a-person
                subject: Rolfball
                amount: 1
                options:
                - key: truth
                  label: Are they being honest?
                - key: feeling
                  label: What feeling is under the surface?
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/holds/{id}/spend/:
    post:
      operationId: postSpendHold
      summary: Spend one hold
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bookkeeping
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpendBody'
            example:
              choice: truth
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hold'
              example:
                id: 0hgdt1xvxsorsxfvr3fu
                character: 0hgdt1xuivcpojlatqpd
                move: read-a-person
                subject: Rolfball
                amount: 2
                options:
                - key: truth
                  label: Are they being honest?
                - key: feeling
                  label: What feeling is under the surface?
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/injuries/{id}/:
    patch:
      operationId: patchInjury
      summary: Edit injury
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedInjuryBody'
            example:
              note: A burnt shoulder, bandaged
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Injury'
              example:
                id: 0hgdt1xxws8qej1mcyji
                severity: major
                note: A burnt shoulder, bandaged
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteInjury
      summary: Remove injury
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/markers/{id}/:
    delete:
      operationId: deleteOneMarker
      summary: Clear one, as the GM
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - markers
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/:
    patch:
      operationId: patchOneMember
      summary: Rename a member, or change their role
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMemberBody'
            example:
              name: Anna
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
              example:
                id: 0hgdt1xubxcnfnx7fl9t
                name: Anna
                role: player
                here: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOneMember
      summary: Remove a member, or leave
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/seat-link/:
    post:
      operationId: postSeatLink
      summary: Make a link that restores a guest's seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - campaigns
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatLink'
              example:
                url: http://testserver/join/seat/uuFH3EBERR0wiBp7o6jiGciSH4zsrvk0bpyVnowrd6T/
                expires_at: '2026-03-06T19:30:00Z'
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/npcs/{id}/:
    get:
      operationId: getOneNpc
      summary: Read a cast member
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - cast
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Npc'
              example:
                id: 0hgdt1xvhlcb28pxty32
                kind: vehicle
                name: The tanker
                description: ''
                shown: true
                owner: 0hgdt1xuivcpojlatqpd
                crew: false
                finished: false
                weapon: 0
                ap: false
                armor: 1
                harm: 0
                harm_meaning: ''
                size: ''
                leader: strong
                breaks: false
                speed: 0
                handling: 0
                massive: 2
                injuries: []
                debilities: []
                mc_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneNpc
      summary: Edit a cast member
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - cast
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditNpcBody'
            example:
              speed: 1
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Npc'
              example:
                id: 0hgdt1xvhlcb28pxty32
                kind: vehicle
                name: The tanker
                description: ''
                shown: true
                owner: 0hgdt1xuivcpojlatqpd
                crew: false
                finished: false
                weapon: 0
                ap: false
                armor: 1
                harm: 0
                harm_meaning: ''
                size: ''
                leader: strong
                breaks: false
                speed: 1
                handling: 0
                massive: 2
                injuries: []
                debilities: []
                mc_notes: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOneNpc
      summary: Remove a cast member
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - cast
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/npcs/{id}/debilities/:
    post:
      operationId: postMachineDebility
      summary: Add debility
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDebilityBody'
            example:
              note: Pulls to port
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Debility'
              example:
                id: 0hgdt6wg45c0pmdhuaii
                note: Pulls to port
                major: false
                stabilized: false
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/npcs/{id}/harm/:
    post:
      operationId: postHarmNpc
      summary: Harm a cast member
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - cast
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlowBody'
            example:
              amount: 3
              ap: false
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Npc'
              example:
                id: 0hgdt1xvhlcb28pxty32
                kind: vehicle
                name: The tanker
                description: ''
                shown: true
                owner: 0hgdt1xuivcpojlatqpd
                crew: false
                finished: false
                weapon: 0
                ap: false
                armor: 1
                harm: 2
                harm_meaning: Something stops working; 1 harm may reach those inside
                size: ''
                leader: strong
                breaks: false
                speed: 0
                handling: 0
                massive: 2
                injuries: []
                debilities: []
                mc_notes: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/npcs/{id}/injuries/:
    post:
      operationId: postMachineInjury
      summary: Add injury
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInjuryBody'
            example:
              severity: minor
              note: Port engine
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Injury'
              example:
                id: 0hgdt6wg45cm2u3phx2l
                severity: minor
                note: Port engine
          description: Created
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/pages/{id}/:
    get:
      operationId: getOnePage
      summary: Read a page
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
              example:
                id: 0hgdt1xvojcjslsxjcyt
                title: Places
                text: '- The hold'
                shown: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOnePage
      summary: Edit, show or hide a page
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notebook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditPageBody'
            example:
              text: |-
                - The hold
                - The culvert
              previous:
                text: '- The hold'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
              example:
                id: 0hgdt1xvojcjslsxjcyt
                title: Places
                text: |-
                  - The hold
                  - The culvert
                shown: true
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOnePage
      summary: Remove a page
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/playbooks/{id}/:
    delete:
      operationId: deleteOnePlaybook
      summary: Remove an added playbook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulebook
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/prompts/{id}/answer/:
    post:
      operationId: postAnswerPrompt
      summary: Answer a prompt
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - prompts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerBody'
            example:
              choices:
              - route
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Prompt'
              example:
                id: 0hgdt1xw0vsho98f7s6x
                kind: read-a-sitch
                state: answered
                character: 0hgdt1xuivcpojlatqpd
                event: 28
                text: Keeler reads the sitch. Ask the MC 1 of these.
                options:
                - key: route
                  label: 'Which route is best: out, in or past?'
                - key: vulnerable
                  label: Which enemy is most exposed to me?
                min: 1
                max: 1
                fields: []
                text_label: ''
                rolls: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/prompts/{id}/dismiss/:
    post:
      operationId: postDismissPrompt
      summary: Dismiss a prompt, as the MC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - prompts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Prompt'
              example:
                id: 0hgdt1xw0vsho98f7s6x
                kind: read-a-sitch
                state: dismissed
                character: 0hgdt1xuivcpojlatqpd
                event: 28
                text: Keeler reads the sitch. Ask the MC 1 of these.
                options:
                - key: route
                  label: 'Which route is best: out, in or past?'
                - key: vulnerable
                  label: Which enemy is most exposed to me?
                min: 1
                max: 1
                fields: []
                text_label: ''
                rolls: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rolls/{id}/:
    get:
      operationId: getOneRoll
      summary: Read a roll
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rolls
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
              example:
                id: 0hgdt1xy2yge56n81s9c
                event: 11
                character: 0hgdt1xxtp4tdukmbjz5
                move: access
                dice:
                - 5
                - 5
                typed: true
                modifiers:
                - label: interface
                  value: 0
                total: 10
                tier: 10+
                result: The system is open.
                open: true
                undone: false
                revisions: []
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rolls/{id}/data-point/:
    post:
      operationId: postSpendDataPoint
      summary: Spend a Data Point on it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpendDataPointBody'
            example:
              data_point: 0hgdt1xxzvcdunl430yy
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
              example:
                id: 0hgdt1xy2yge56n81s9c
                event: 11
                character: 0hgdt1xxtp4tdukmbjz5
                move: access
                dice:
                - 5
                - 5
                typed: true
                modifiers:
                - label: interface
                  value: 0
                - label: Data Point
                  value: 1
                total: 11
                tier: 10+
                result: The system is open.
                open: true
                undone: false
                revisions:
                - event: 12
                  text: 'A Data Point lifts Ysolde’s Access: 10 becomes 11.'
                  old_total: 10
                  old_tier: 10+
                  total: 11
                  tier: 10+
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rolls/{id}/revise/:
    post:
      operationId: postReviseRoll
      summary: Revise an open roll, as the MC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
            example:
              modifier: -2
              reason: The alarm
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
              example:
                id: 0hgdt1xy2yge56n81s9c
                event: 11
                character: 0hgdt1xxtp4tdukmbjz5
                move: access
                dice:
                - 5
                - 5
                typed: true
                modifiers:
                - label: interface
                  value: 0
                - label: The alarm
                  value: -2
                total: 8
                tier: 7-9
                result: The system is open, but someone has noticed.
                open: true
                undone: false
                revisions:
                - event: 12
                  text: 'The GM revises Ysolde’s Access: 10 becomes 8. It was 10+,
                    and is now 7–9. The system is open, but someone has noticed.'
                  old_total: 10
                  old_tier: 10+
                  total: 8
                  tier: 7-9
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/:
    get:
      operationId: getOneSession
      summary: Read a session
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - sessions
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                id: 0hgdt1xuhbszfnd6m9b7
                number: 1
                title: ''
                started_at: '2026-03-05T19:30:00Z'
                ended_at: null
                summary: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneSession
      summary: Give it a title or a summary
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditSessionBody'
            example:
              title: The pumps stop
              summary: '**Dremmer** has the only filter.'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                id: 0hgdt1xuhbszfnd6m9b7
                number: 1
                title: The pumps stop
                started_at: '2026-03-05T19:30:00Z'
                ended_at: null
                summary: '**Dremmer** has the only filter.'
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/end/:
    post:
      operationId: postEndSession
      summary: End a session
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - sessions
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                id: 0hgdt1xuhbszfnd6m9b7
                number: 1
                title: ''
                started_at: '2026-03-05T19:30:00Z'
                ended_at: '2026-03-05T19:30:00Z'
                summary: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/log.csv:
    get:
      operationId: getLogCsv
      summary: Download its log as CSV
      parameters:
      - in: query
        name: for_players
        schema:
          type: boolean
        description: Only what the whole table can see. Without it, an MC's download
          has the MC's part.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - review
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              example: "\uFEFFseq,at (UTC),kind,actor,text,changes,character,move,die
                1,die 2,total,tier,visibility,undone,starred,move name\r\n6,2026-03-05
                19:30:00,session-start,Mara,Session 1 begins.,,,,,,,,table,,,\r\n7,2026-03-05
                19:30:00,character,Ana,Ana creates Keeler.,,,,,,,,table,,,\r\n8,2026-03-05
                19:30:00,character,Ben,Ben creates Bish.,,,,,,,,table,,,\r\n9,2026-03-05
                19:30:00,character,Cy,Cy creates Marie.,,,,,,,,table,,,\r\n10,2026-03-05
                19:30:00,dismissal,Mara,Mara lets this pass: a highlight for Keeler.,,,,,,,,mc,,,\r\n11,2026-03-05
                19:30:00,dismissal,Mara,Mara lets this pass: a highlight for Bish.,,,,,,,,table,,,\r\n12,2026-03-05
                19:30:00,dismissal,Mara,Mara lets this pass: a highlight for Bish.,,,,,,,,mc,,,\r\n13,2026-03-05
                19:30:00,dismissal,Mara,Mara lets this pass: who picks Marie’s highlight.,,,,,,,,table,,,\r\n14,2026-03-05
                19:30:00,dismissal,Mara,Mara lets this pass: a highlight for Marie.,,,,,,,,mc,,,\r\n15,2026-03-05
                19:30:00,faction,Mara,The Water Guild is now a faction in play.,,,,,,,,table,,,\r\n16,2026-03-05
                19:30:00,campaign,Mara,Mara adds a playbook.,Playbook: Quarantine,,,,,,,table,,,\r\n17,2026-03-05
                19:30:00,cast,Mara,The tanker (Keeler’s vehicle) joins the cast.,,,,,,,,table,,,\r\n18,2026-03-05
                19:30:00,cast,Mara,Sniper (NPC) joins the cast.,,,,,,,,mc,,,\r\n"
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/log.json:
    get:
      operationId: getLogJson
      summary: Download its log as JSON
      parameters:
      - in: query
        name: for_players
        schema:
          type: boolean
        description: Only what the whole table can see. Without it, an MC's download
          has the MC's part.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - review
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionLog'
              example:
                session:
                  id: 0hgdt1xuhbszfnd6m9b7
                  number: 1
                  title: ''
                  started_at: '2026-03-05T19:30:00Z'
                  ended_at: null
                  summary: ''
                results:
                - seq: 6
                  kind: session-start
                  at: '2026-03-05T19:30:00Z'
                  actor: Mara
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: Session 1 begins.
                  visibility: table
                  undone: false
                  data:
                    number: 1
                    changes: []
                - seq: 7
                  kind: character
                  at: '2026-03-05T19:30:00Z'
                  actor: Ana
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: Ana creates Keeler.
                  visibility: table
                  undone: false
                  data:
                    changes: []
                next: null
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/log.md:
    get:
      operationId: getLogMarkdown
      summary: Download its log as Markdown
      parameters:
      - in: query
        name: for_players
        schema:
          type: boolean
        description: Only what the whole table can see. Without it, an MC's download
          has the MC's part.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - review
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            text/markdown:
              schema:
                type: string
              example: |
                # Salt Flats: Session 1

                **This copy has parts that are hidden from the table, and for the MC only.**

                Begun 2026-03-05 at 19:30. Times are in UTC.

                - **6** · 19:30 · Session 1 begins.
                - **7** · 19:30 · Ana creates Keeler.
                - **8** · 19:30 · Ben creates Bish.
                - **9** · 19:30 · Cy creates Marie.
                - **10** · 19:30 · *MC only:* Mara lets this pass: a highlight for Keeler.
                - **11** · 19:30 · Mara lets this pass: a highlight for Bish.
                - **12** · 19:30 · *MC only:* Mara lets this pass: a highlight for Bish.
                - **13** · 19:30 · Mara lets this pass: who picks Marie’s highlight.
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/recap/:
    get:
      operationId: getSessionRecap
      summary: Read a session's recap
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - review
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recap'
              example:
                session:
                  id: 0hgdt1xuhbszfnd6m9b7
                  number: 1
                  title: ''
                  started_at: '2026-03-05T19:30:00Z'
                  ended_at: null
                  summary: ''
                mc_notes: ''
                tallies:
                - character: 0hgdt1xuo9syk2rz95rn
                  name: Marie
                  moves:
                    Stat Roll: 12
                  tiers:
                    6-: 3
                    7-9: 6
                    10+: 3
                - character: 0hgdt1xuivcpojlatqpd
                  name: Keeler
                  moves:
                    Read a Person: 1
                    Read a Sitch: 1
                  tiers:
                    10+: 1
                    7-9: 1
                dice:
                  '10': 4
                  '7': 3
                  '5': 1
                  '8': 2
                  '11': 1
                  '9': 2
                  '4': 1
                  '6': 1
                parts:
                - key: battles
                  title: Battles
                  lines:
                  - event: 34
                    text: 'Road War, 0 rounds: Dez, Nix and Keeler against Rolf. Still
                      going.'
                    secret: false
                  - event: 36
                    text: 'Free-for-All, 0 rounds: Rolf. Still going.'
                    secret: false
                - key: advancement
                  title: Experience and improvements
                  lines:
                  - event: 39
                    text: Keeler gains the move Light Sleeper.
                    secret: false
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sessions/{id}/recap.md:
    get:
      operationId: getRecapMarkdown
      summary: Download its recap as Markdown
      parameters:
      - in: query
        name: for_players
        schema:
          type: boolean
        description: Only what the whole table can see. Without it, an MC's download
          has the MC's part.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - review
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            text/markdown:
              schema:
                type: string
              example: |+
                # Salt Flats: Session 1

                **This copy has parts that are hidden from the table, and for the MC only.**

                Begun 2026-03-05 at 19:30. Times are in UTC.

                ## Who rolled what

                - **Marie**: Stat Roll ×12
                - **Keeler**: Read a Person, Read a Sitch
                - **Nix**: Road War: Driving

                ## Battles

          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/threats/{id}/:
    get:
      operationId: getOneThreat
      summary: Read a threat
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Threat'
              example:
                id: 0hgdt1xvlg8ee3guhkjg
                name: The Thirst
                kind: affliction
                impulse: To linger
                description: ''
                cast: ''
                stakes: ''
                shown: true
                clocks:
                - id: 0hgdt1xvmzs69n7vl0eu
                  threat: 0hgdt1xvlg8ee3guhkjg
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  time: '0'
                  labels: []
                  shown: true
                mc_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: patchOneThreat
      summary: Edit, show or hide a threat
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditThreatBody'
            example:
              impulse: To spread
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Threat'
              example:
                id: 0hgdt1xvlg8ee3guhkjg
                name: The Thirst
                kind: affliction
                impulse: To spread
                description: ''
                cast: ''
                stakes: ''
                shown: true
                clocks:
                - id: 0hgdt1xvmzs69n7vl0eu
                  threat: 0hgdt1xvlg8ee3guhkjg
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  time: '0'
                  labels: []
                  shown: true
                mc_notes: ''
          description: OK
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: deleteOneThreat
      summary: Remove a threat and its clocks
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - threats
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
components:
  responses:
    Error400:
      description: A field is wrong, or the request can't be read.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: invalid
            detail: 'dice: Enter both dice, each from 1 to 6.'
            errors:
              dice:
              - Enter both dice, each from 1 to 6.
    Error401:
      description: No token, or an unknown one.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: unauthenticated
            detail: That token is unknown, or has been revoked.
            errors: {}
    Error403:
      description: You or your token may not do this.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: forbidden
            detail: Only the MC can do that.
            errors: {}
    Error404:
      description: It doesn't exist, or you may not know of it.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: not-found
            detail: The log has no such entry.
            errors: {}
    Error409:
      description: Not possible as things stand.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: not-in-this-game
            detail: Uncharted Worlds has no Hx.
            errors: {}
    Error413:
      description: The body is over its limit.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: too-large
            detail: The body is larger than this server accepts.
            errors: {}
    Error415:
      description: The body's `Content-Type` is not one that this route takes.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: unsupported-media-type
            detail: Unsupported media type "text/plain" in request.
            errors: {}
    Error429:
      description: You are over a rate limit.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: too-many
            detail: That is over 4,000 requests a minute. Slow down.
            errors: {}
      headers:
        Retry-After:
          description: The seconds to wait.
          required: true
          schema:
            type: integer
    Error500:
      description: The server failed.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: server-error
            detail: The fault is the server’s, and it has been logged.
            errors: {}
    Error503:
      description: The database is down, or the disk is full. Try again, with the
        same `Idempotency-Key` if you sent one.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: unavailable
            detail: The database is not answering. Try again in a moment.
            errors: {}
      headers:
        Retry-After:
          description: The seconds to wait.
          required: true
          schema:
            type: integer
  schemas:
    AddedPlaybook:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 3
              minimum: -3
            maxItems: 30
          maxItems: 10
        id:
          type: string
      required:
      - id
      - name
      - stat_lines
    AddedPlaybookList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AddedPlaybook'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    AnswerBody:
      type: object
      properties:
        choices:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 500
          maxItems: 50
        text:
          type: string
          maxLength: 20000
        values:
          type: object
          additionalProperties: {}
          description: By the keys of the prompt's `fields`.
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 2
          minItems: 2
    Battle:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        round:
          type: integer
        stage:
          enum:
          - setup
          - driving
          - v-harm
          - spending
          - acting
          - deciding
          - over
          type: string
        ending:
          type: string
        crowd:
          type: object
          additionalProperties: {}
          nullable: true
        opened:
          allOf:
          - $ref: '#/components/schemas/Terrain'
          nullable: true
          description: Null until this round is opened.
        weapons:
          type: object
          additionalProperties:
            type: string
        aims:
          type: object
          additionalProperties:
            type: string
        free_point:
          type: string
          description: The side that was defied, or empty.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/Combatant'
        established:
          type: array
          items:
            $ref: '#/components/schemas/Sum'
          description: The harm to each, before any spend.
        mc_spenders:
          type: array
          items:
            $ref: '#/components/schemas/Budget'
          description: Those that `budgets` can name.
        spenders:
          type: array
          items:
            $ref: '#/components/schemas/Spender'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
      required:
      - aims
      - combatants
      - crowd
      - ending
      - established
      - free_point
      - id
      - kind
      - mc_spenders
      - opened
      - round
      - rounds
      - spenders
      - stage
      - weapons
    BattleList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Battle'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    BlowBody:
      type: object
      properties:
        amount:
          type: integer
          maximum: 20
          minimum: 0
          description: Before armor.
        ap:
          type: boolean
        by_size:
          enum:
          - small
          - medium
          - large
          - ''
          type: string
          description: The attacker's size, if it is a gang.
      required:
      - amount
    BoardBody:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 2
          minItems: 2
        stat:
          type: string
          maxLength: 40
        modifier:
          type: integer
          maximum: 10
          minimum: -10
        reason:
          type: string
          maxLength: 80
        use_forward:
          type: boolean
        acting_on_answer:
          type: boolean
        note:
          type: string
          maxLength: 500
        combatant:
          type: string
          minLength: 1
          maxLength: 40
        car:
          type: string
          description: A driver's key.
          minLength: 1
          maxLength: 40
      required:
      - car
      - combatant
    Boundary:
      type: object
      properties:
        kind:
          enum:
          - line
          - veil
          type: string
        text:
          type: string
          minLength: 1
          maxLength: 500
        id:
          type: string
      required:
      - id
      - kind
      - text
    BoundaryBody:
      type: object
      properties:
        kind:
          enum:
          - line
          - veil
          type: string
        text:
          type: string
          minLength: 1
          maxLength: 500
      required:
      - kind
      - text
    BoundaryList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Boundary'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Budget:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        stage:
          enum:
          - setup
          - driving
          - v-harm
          - spending
          - acting
          - deciding
          - over
          type: string
      required:
      - key
      - name
      - stage
    CallBody:
      type: object
      properties:
        faction:
          type: string
          minLength: 1
          maxLength: 40
        note:
          type: string
          maxLength: 500
      required:
      - faction
    Campaign:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        role:
          enum:
          - mc
          - player
          type: string
        invite_code:
          type: string
          nullable: true
          readOnly: true
          description: Null for a player, or while closed.
        member:
          type: string
          description: The caller's own member id.
        session:
          type: string
          nullable: true
        seq:
          type: integer
          description: The seq of the latest entry.
        typed_dice:
          type: boolean
        lifestyle:
          type: boolean
        paused:
          type: boolean
        archived:
          type: boolean
      required:
      - archived
      - game
      - id
      - invite_code
      - lifestyle
      - member
      - name
      - paused
      - role
      - seq
      - session
      - typed_dice
      description: A campaign, as seen from the caller's seat in it.
    CampaignList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Campaign'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    CarBody:
      type: object
      properties:
        vehicle:
          type: string
          description: A vehicle of the cast, whose name and tags it takes and which
            its harm goes to.
          maxLength: 40
        name:
          type: string
          maxLength: 80
        speed:
          type: integer
          maximum: 9
          minimum: 0
        handling:
          type: integer
          maximum: 9
          minimum: 0
        massive:
          type: integer
          maximum: 9
          minimum: 0
        armor:
          type: integer
          maximum: 5
          minimum: 0
    Character:
      type: object
      properties:
        id:
          type: string
        campaign:
          type: string
        name:
          type: string
        player:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        former_player:
          type: string
          description: Before the campaign's import.
        status:
          enum:
          - active
          - retired
          - dead
          type: string
        playbook:
          type: string
        careers:
          type: array
          items:
            type: string
        origin:
          type: string
        stats:
          type: object
          additionalProperties:
            type: integer
        highlights:
          type: array
          items:
            type: string
        suspended_highlights:
          type: array
          items:
            type: string
        hx:
          type: array
          items:
            $ref: '#/components/schemas/Hx'
        experience:
          type: integer
        improvements:
          type: array
          items:
            type: string
        trigger:
          type: string
        trigger_met_in:
          type: string
          description: A session's id, or empty.
        armor:
          type: integer
        harm:
          type: integer
        stabilized:
          type: boolean
        forward:
          type: integer
        ongoing:
          type: integer
        barter:
          type: integer
        holds:
          type: array
          items:
            $ref: '#/components/schemas/Hold'
        answers:
          type: array
          items:
            $ref: '#/components/schemas/Insight'
          description: This session's.
        toughness:
          type: boolean
        injuries:
          type: array
          items:
            $ref: '#/components/schemas/Injury'
        debilities:
          type: array
          items:
            $ref: '#/components/schemas/Debility'
        data_points:
          type: array
          items:
            $ref: '#/components/schemas/DataPoint'
        debts:
          type: array
          items:
            $ref: '#/components/schemas/Debt'
        promises:
          type: array
          items:
            $ref: '#/components/schemas/Promise'
          readOnly: true
        custom_moves:
          type: array
          items:
            $ref: '#/components/schemas/OwnMove'
        gear:
          type: array
          items:
            $ref: '#/components/schemas/Gear'
        counters:
          type: array
          items:
            $ref: '#/components/schemas/Counter'
        owns:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        workspace:
          type: string
        look:
          type: string
        notes:
          type: string
        private_notes:
          type: string
          nullable: true
          description: Null but for their player and the MCs.
      required:
      - answers
      - armor
      - barter
      - campaign
      - careers
      - counters
      - custom_moves
      - data_points
      - debilities
      - debts
      - experience
      - former_player
      - forward
      - gear
      - harm
      - highlights
      - holds
      - hx
      - id
      - improvements
      - injuries
      - look
      - name
      - notes
      - ongoing
      - origin
      - owns
      - playbook
      - player
      - private_notes
      - promises
      - stabilized
      - stats
      - status
      - suspended_highlights
      - toughness
      - trigger
      - trigger_met_in
      - workspace
      description: Every character has every field, empty where its game has no use
        for it.
    CharacterDryRun:
      type: object
      properties:
        character:
          type: string
          nullable: true
          description: Null in a dry run.
        encoding:
          type: string
          description: UTF-8, UTF-16, UTF-32 or Windows-1252.
        notes:
          type: array
          items:
            type: string
          description: What was not carried over.
        preview:
          $ref: '#/components/schemas/FilePreview'
      required:
      - character
      - encoding
      - notes
      - preview
    CharacterImport:
      type: object
      properties:
        character:
          type: string
          nullable: true
          description: Null in a dry run.
        encoding:
          type: string
          description: UTF-8, UTF-16, UTF-32 or Windows-1252.
        notes:
          type: array
          items:
            type: string
          description: What was not carried over.
      required:
      - character
      - encoding
      - notes
    CharacterList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Character'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Clock:
      type: object
      properties:
        id:
          type: string
        threat:
          type: string
          nullable: true
          description: Null too if it is hidden from you.
        name:
          type: string
        segments:
          type: integer
        filled:
          type: integer
        time:
          type: string
          description: Such as `9:00`, or `3 of 8`.
        labels:
          type: array
          items:
            type: string
        shown:
          type: boolean
      required:
      - filled
      - id
      - labels
      - name
      - segments
      - shown
      - threat
      - time
    ClockList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Clock'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Combatant:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        character:
          type: string
          nullable: true
        side:
          type: string
          nullable: true
          readOnly: true
        out:
          type: boolean
        follows:
          type: array
          items:
            type: string
          description: The fields that are read from the sheet or the cast, since
            the MC has not set them.
        weapon:
          type: integer
        ap:
          type: boolean
        ranges:
          type: array
          items:
            type: string
        armor:
          type: integer
          nullable: true
          readOnly: true
          description: Null follows a PC's sheet.
        size:
          type: string
        role:
          type: string
        harm:
          type: integer
          description: All that it has suffered in this battle.
        total_harm:
          type: integer
          description: As on the sheet or the card, whatever it came from.
        car:
          type: object
          additionalProperties: {}
          nullable: true
        position:
          type: integer
          nullable: true
        rides_with:
          type: string
          nullable: true
          readOnly: true
      required:
      - ap
      - armor
      - car
      - character
      - follows
      - harm
      - key
      - name
      - out
      - position
      - ranges
      - rides_with
      - role
      - side
      - size
      - total_harm
      - weapon
    CombatantBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        side:
          enum:
          - a
          - b
          type: string
        weapon:
          type: integer
          maximum: 20
          minimum: 0
        ap:
          type: boolean
        ranges:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        armor:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: Null follows a PC's sheet.
        size:
          enum:
          - small
          - medium
          - large
          - ''
          type: string
        role:
          enum:
          - front
          - ranks
          - commanding
          type: string
        car:
          allOf:
          - $ref: '#/components/schemas/CarBody'
          nullable: true
        position:
          type: integer
          maximum: 99
          minimum: -99
        rides_with:
          type: string
          description: A driver's key.
          maxLength: 40
        key:
          type: string
          description: Made up if left out.
          pattern: ^[A-Za-z0-9_-]{1,40}$
        character:
          type: string
          maxLength: 40
        npc:
          type: string
          maxLength: 40
    CorrectionBody:
      type: object
      properties:
        modifier:
          type: integer
          maximum: 10
          minimum: -10
        reason:
          type: string
          maxLength: 80
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 2
          minItems: 2
    Counter:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          minLength: 1
          maxLength: 80
        value:
          type: integer
          maximum: 999
          minimum: -999
      required:
      - id
      - name
      - value
    CrowdBody:
      type: object
      properties:
        weapon:
          type: integer
          maximum: 20
          minimum: 0
        armor:
          type: integer
          maximum: 5
          minimum: 0
    CustomMove:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - counter
          - number
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Result'
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        key:
          type: string
        character:
          type: string
          nullable: true
      required:
      - character
      - counter
      - hold_options
      - key
      - modifier
      - name
      - results
      - rolls
      - stat
      - summary
      - swap_move
      - swap_stat
      - text
    CustomMoveList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CustomMove'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    DataPoint:
      type: object
      properties:
        id:
          type: string
        subject:
          type: string
          minLength: 1
          maxLength: 500
      required:
      - id
      - subject
    DealingBody:
      type: object
      properties:
        faction:
          type: string
          minLength: 1
          maxLength: 40
        note:
          type: string
          maxLength: 500
        action:
          enum:
          - favor
          - refuse
          - task
          type: string
        prompt:
          type: string
          description: The open call that a task or a refusal settles.
          maxLength: 40
        promise:
          type: string
          description: Or the text of the promise that it does. With neither, it settles
            the oldest.
          maxLength: 500
      required:
      - action
      - faction
    Debility:
      type: object
      properties:
        id:
          type: string
        note:
          type: string
          minLength: 1
          maxLength: 500
        major:
          type: boolean
        stabilized:
          type: boolean
      required:
      - id
      - major
      - note
      - stabilized
    Debt:
      type: object
      properties:
        faction:
          type: string
        name:
          type: string
        value:
          type: integer
      required:
      - faction
      - name
      - value
    DebtBody:
      type: object
      properties:
        faction:
          type: string
          minLength: 1
          maxLength: 40
        value:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - faction
      - value
    DeleteBody:
      type: object
      properties:
        name:
          type: string
          description: The campaign's name, to show that you mean it.
          minLength: 1
          maxLength: 80
      required:
      - name
    Error:
      type: object
      properties:
        code:
          enum:
          - invalid
          - malformed
          - unauthenticated
          - forbidden
          - read-only
          - not-found
          - method-not-allowed
          - wrong-state
          - not-in-this-game
          - prompt-closed
          - roll-closed
          - locked
          - undo-blocked
          - edit-conflict
          - key-reused
          - archived
          - limit-reached
          - too-many
          - too-large
          - unsupported-media-type
          - server-error
          - unavailable
          type: string
        detail:
          type: string
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
      - errors
    Event:
      type: object
      properties:
        seq:
          type: integer
        kind:
          type: string
        at:
          type: string
          format: date-time
        actor:
          type: string
          nullable: true
        session:
          type: string
          nullable: true
        text:
          type: string
        visibility:
          enum:
          - table
          - mc
          type: string
        undone:
          type: boolean
        data:
          type: object
          additionalProperties: {}
      required:
      - actor
      - at
      - data
      - kind
      - seq
      - session
      - text
      - undone
      - visibility
    EventList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ExperienceBody:
      type: object
      properties:
        amount:
          type: integer
          maximum: 10
          minimum: 1
    Faction:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
      required:
      - description
      - id
      - name
    FactionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Faction'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Fight:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        summary:
          type: string
        house_rule:
          type: boolean
        sides:
          type: object
          additionalProperties:
            type: string
          description: What each side is doing.
        terrain:
          type: boolean
          description: A round can be opened with terrain.
        driving:
          allOf:
          - $ref: '#/components/schemas/Phase'
          nullable: true
        spending:
          $ref: '#/components/schemas/Phase'
      required:
      - driving
      - house_rule
      - key
      - name
      - sides
      - spending
      - summary
      - terrain
    FilePreview:
      type: object
      properties:
        format:
          type: string
        name:
          type: string
        stats:
          type: object
          additionalProperties:
            type: integer
        highlights:
          type: array
          items:
            type: string
        found:
          type: array
          items:
            $ref: '#/components/schemas/Found'
          readOnly: true
          description: The rest of the sheet, in words.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/OfferedMove'
        notes:
          type: array
          items:
            type: string
          description: Those that hold whichever moves are taken.
      required:
      - format
      - found
      - highlights
      - moves
      - name
      - notes
      - stats
    Found:
      type: object
      properties:
        label:
          type: string
        text:
          type: string
      required:
      - label
      - text
    Game:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        authors:
          type: string
        master:
          type: string
          description: What the game calls its game master.
        stats:
          type: array
          items:
            $ref: '#/components/schemas/Stat'
        playbooks:
          type: array
          items:
            $ref: '#/components/schemas/Playbook'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        fights:
          type: array
          items:
            $ref: '#/components/schemas/Fight'
        terrain:
          type: object
          additionalProperties:
            type: string
          description: Its names, by key.
        stat_array:
          type: array
          items:
            type: integer
          description: For a new character to assign.
        careers:
          type: array
          items:
            type: string
        origins:
          type: array
          items:
            type: string
        cast_kinds:
          type: array
          items:
            type: string
        threat_kinds:
          type: array
          items:
            type: string
        features:
          type: array
          items:
            type: string
          readOnly: true
          description: A route that needs any other gets `not-in-this-game`.
      required:
      - authors
      - careers
      - cast_kinds
      - features
      - fights
      - key
      - master
      - moves
      - name
      - origins
      - playbooks
      - stat_array
      - stats
      - terrain
      - threat_kinds
    GameList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Gear:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          minLength: 1
          maxLength: 80
        harm:
          type: integer
          maximum: 20
          minimum: 0
          nullable: true
          description: A weapon's harm.
        armor:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: While worn, the best of these is the character's Armor.
        worn:
          type: boolean
        ranges:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        tags:
          type: array
          items:
            type: string
            maxLength: 80
          description: '`ap` among them ignores armor.'
          maxItems: 30
        asset_class:
          type: integer
          maximum: 9
          minimum: 0
          nullable: true
        note:
          type: string
          maxLength: 500
      required:
      - armor
      - asset_class
      - harm
      - id
      - name
      - note
      - ranges
      - tags
      - worn
    HandOverBody:
      type: object
      properties:
        member:
          type: string
          nullable: true
          description: Null leaves them with no player.
          maxLength: 40
      required:
      - member
    HarmBody:
      type: object
      properties:
        amount:
          type: integer
          maximum: 20
          minimum: 0
          description: Before armor.
        ap:
          type: boolean
        by_size:
          enum:
          - small
          - medium
          - large
          - ''
          type: string
          description: The attacker's size, if it is a gang.
        by:
          type: string
          description: The character who did it.
          maxLength: 40
      required:
      - amount
    HealBody:
      type: object
      properties:
        amount:
          type: integer
          maximum: 20
          minimum: 1
        by:
          type: string
          description: The character who did it.
          maxLength: 40
      required:
      - amount
    Hold:
      type: object
      properties:
        id:
          type: string
        character:
          type: string
        move:
          type: string
        subject:
          type: string
        amount:
          type: integer
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - amount
      - character
      - id
      - move
      - options
      - subject
    Hx:
      type: object
      properties:
        character:
          type: string
        name:
          type: string
        value:
          type: integer
      required:
      - character
      - name
      - value
    HxBody:
      type: object
      properties:
        character:
          type: string
          minLength: 1
          maxLength: 40
        value:
          type: integer
          maximum: 3
          minimum: -2
      required:
      - character
      - value
    ImportBody:
      type: object
      properties:
        file:
          type: string
          format: binary
        moves:
          type: string
          description: The numbers of the moves to take, as the preview gives them.
            Empty takes none. Without it, all are taken but the book's own that everyone
            has. Put commas between them.
          maxLength: 200
      required:
      - file
    Injury:
      type: object
      properties:
        id:
          type: string
        severity:
          enum:
          - minor
          - major
          - severe
          - critical
          - fatal
          type: string
          description: If its slot is full, it moves up.
        note:
          type: string
          description: The injury, or the section of a machine that was hit.
          maxLength: 500
      required:
      - id
      - note
      - severity
    Insight:
      type: object
      properties:
        question:
          type: string
        answer:
          type: string
      required:
      - answer
      - question
    JoinBody:
      type: object
      properties:
        code:
          type: string
          description: The invite's code, or its whole link.
          minLength: 1
          maxLength: 500
        name:
          type: string
          description: What this table calls you.
          maxLength: 80
      required:
      - code
    Landed:
      type: object
      properties:
        key:
          type: string
        harm:
          type: integer
        working:
          type: string
      required:
      - harm
      - key
      - working
    LineBody:
      type: object
      properties:
        option:
          type: string
          minLength: 1
          maxLength: 40
        points:
          type: integer
          maximum: 99
          minimum: 0
          description: 1 unless given.
        target:
          type: string
          maxLength: 40
        note:
          type: string
          maxLength: 500
      required:
      - option
    MakeMoveBody:
      type: object
      properties:
        move:
          type: string
          minLength: 1
          maxLength: 40
        stat:
          type: string
          description: For a move that lets you pick, or whose stat a custom move
            swaps.
          maxLength: 40
        modifier:
          type: integer
          maximum: 10
          minimum: -10
        reason:
          type: string
          description: Labels the modifier.
          maxLength: 80
        subject:
          type: string
          maxLength: 500
        severity:
          enum:
          - minor
          - major
          - severe
          - critical
          - fatal
          - ''
          type: string
        note:
          type: string
          maxLength: 500
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 2
          minItems: 2
        use_forward:
          type: boolean
          description: True unless given.
        acting_on_answer:
          type: boolean
          description: +1 for acting on an answer to Read a Sitch.
        number:
          type: integer
          maximum: 20
          minimum: -20
          description: For a custom move that asks for a number.
        target:
          type: string
          description: A character, a cast member, or an open roll.
          maxLength: 40
        target_name:
          type: string
          maxLength: 80
        target_roll:
          type: string
          maxLength: 40
        weapon:
          type: string
          description: A piece of the roller's gear, in place of `amount` and `ap`.
          maxLength: 40
        amount:
          type: integer
          maximum: 20
          minimum: 0
          description: A weapon's harm.
        ap:
          type: boolean
        prompt:
          type: string
          description: The request that this answers. Blank for none; left out, whichever
            it fits.
          maxLength: 40
      required:
      - move
    Marker:
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - patch-up-lock
          - command-lock
          - open-system
          - retaliation
          type: string
        character:
          type: string
          nullable: true
        target_name:
          type: string
        text:
          type: string
      required:
      - character
      - id
      - kind
      - target_name
      - text
    MarkerList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Marker'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Member:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        role:
          enum:
          - mc
          - player
          type: string
        here:
          type: boolean
          readOnly: true
      required:
      - here
      - id
      - name
      - role
    MemberList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Modifier:
      type: object
      properties:
        label:
          type: string
        value:
          type: integer
      required:
      - label
      - value
    Move:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        summary:
          type: string
        text:
          type: string
        rolls:
          type: string
          description: stat, any-stat, hx, armor, counter, number or nothing
        stat:
          type: string
        counter:
          type: string
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          nullable: true
          description: Whom a roll may name as its `target`.
        subject:
          allOf:
          - $ref: '#/components/schemas/Subject'
          nullable: true
          description: What a roll's `subject` says.
        weapon:
          type: boolean
          description: A roll takes a `weapon`, or an `amount` and `ap`.
        severity:
          type: boolean
          description: A roll takes a `severity`.
        listed:
          type: boolean
          description: False if it is only ever rolled for a prompt or in a battle.
        hold_options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        results:
          type: object
          additionalProperties:
            type: string
          readOnly: true
      required:
      - counter
      - hold_options
      - key
      - listed
      - name
      - results
      - rolls
      - severity
      - stat
      - subject
      - summary
      - target
      - text
      - weapon
    MoveList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Named:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    NamedList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    NewBattleBody:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          maxLength: 40
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/CombatantBody'
          maxItems: 40
        crowd:
          $ref: '#/components/schemas/CrowdBody'
      required:
      - kind
    NewCampaignBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        game:
          enum:
          - apocalypse-world
          - uncharted-worlds
          type: string
      required:
      - game
      - name
    NewCharacterBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        playbook:
          type: string
          maxLength: 80
        careers:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 2
        origin:
          type: string
          maxLength: 80
        stats:
          type: object
          additionalProperties:
            type: integer
            maximum: 3
            minimum: -3
        highlights:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 30
        hx:
          type: array
          items:
            $ref: '#/components/schemas/HxBody'
          maxItems: 200
        debts:
          type: array
          items:
            $ref: '#/components/schemas/DebtBody'
          maxItems: 200
        experience:
          type: integer
          maximum: 999
          minimum: 0
        trigger:
          type: string
          maxLength: 500
        armor:
          type: integer
          maximum: 5
          minimum: 0
          description: Any value but the present one is set by hand, in place of what
            is worn.
        harm:
          type: integer
          maximum: 6
          minimum: 0
        stabilized:
          type: boolean
        forward:
          type: integer
          maximum: 10
          minimum: -10
        ongoing:
          type: integer
          maximum: 10
          minimum: -10
        barter:
          type: integer
          maximum: 999
          minimum: 0
        toughness:
          type: boolean
        workspace:
          type: string
          maxLength: 20000
        look:
          type: string
          maxLength: 20000
        notes:
          type: string
          maxLength: 20000
        private_notes:
          type: string
          maxLength: 20000
      required:
      - name
    NewClockBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        segments:
          type: integer
          maximum: 12
          minimum: 2
          description: A countdown in Apocalypse World always has 6.
        filled:
          type: integer
          maximum: 12
          minimum: 0
        labels:
          type: array
          items:
            type: string
            maxLength: 500
          description: From the first segment. Any may be empty.
          maxItems: 12
        shown:
          type: boolean
        threat:
          type: string
          maxLength: 40
      required:
      - name
    NewCounterBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        value:
          type: integer
          maximum: 999
          minimum: -999
      required:
      - name
    NewDataPointBody:
      type: object
      properties:
        subject:
          type: string
          minLength: 1
          maxLength: 500
      required:
      - subject
    NewDebilityBody:
      type: object
      properties:
        note:
          type: string
          minLength: 1
          maxLength: 500
        major:
          type: boolean
        stabilized:
          type: boolean
      required:
      - note
    NewFactionBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        description:
          type: string
          maxLength: 500
      required:
      - name
    NewGearBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        harm:
          type: integer
          maximum: 20
          minimum: 0
          nullable: true
          description: A weapon's harm.
        armor:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: While worn, the best of these is the character's Armor.
        worn:
          type: boolean
        ranges:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        tags:
          type: array
          items:
            type: string
            maxLength: 80
          description: '`ap` among them ignores armor.'
          maxItems: 30
        asset_class:
          type: integer
          maximum: 9
          minimum: 0
          nullable: true
        note:
          type: string
          maxLength: 500
      required:
      - name
    NewInjuryBody:
      type: object
      properties:
        severity:
          enum:
          - minor
          - major
          - severe
          - critical
          - fatal
          type: string
          description: If its slot is full, it moves up.
        note:
          type: string
          description: The injury, or the section of a machine that was hit.
          maxLength: 500
      required:
      - severity
    NewMoveBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - counter
          - number
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: By 10+, 7-9, 6- or always.
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        strict:
          type: boolean
          description: Refuse a result's list that nothing chooses from, as the form
            does.
        character:
          type: string
          description: Without one, the move is the whole campaign's, and only the
            MC may add it.
          maxLength: 40
        buy:
          type: boolean
          description: Pay for it as a skill, with experience.
        prompt:
          type: string
          description: The character's `improvement` prompt, if the move is the answer
            to it.
          maxLength: 40
      required:
      - name
    NewNpcBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        description:
          type: string
          maxLength: 20000
        shown:
          type: boolean
        owner:
          type: string
          nullable: true
          description: A character, whose player may then edit it.
          maxLength: 40
        crew:
          type: boolean
          description: Every player may edit it.
        finished:
          type: boolean
          description: Dead, routed or wrecked.
        weapon:
          type: integer
          maximum: 20
          minimum: 0
        ap:
          type: boolean
        armor:
          type: integer
          maximum: 5
          minimum: 0
        harm:
          type: integer
          maximum: 999
          minimum: 0
        size:
          enum:
          - small
          - medium
          - large
          - ''
          type: string
          description: Makes it a gang.
        leader:
          enum:
          - strong
          - weak
          - absent
          - weak-absent
          - none
          type: string
        speed:
          type: integer
          maximum: 9
          minimum: 0
        handling:
          type: integer
          maximum: 9
          minimum: 0
        massive:
          type: integer
          maximum: 9
          minimum: 0
        mc_notes:
          type: string
          maxLength: 20000
        kind:
          enum:
          - npc
          - gang
          - vehicle
          - ship
          - machine
          type: string
      required:
      - name
    NewPageBody:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 80
        text:
          type: string
          maxLength: 20000
        shown:
          type: boolean
          description: Every member reads and edits a page that is shown. Only an
            MC can hide one.
      required:
      - title
    NewThreatBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        kind:
          type: string
          description: One of the game's `threat_kinds`.
          minLength: 1
          maxLength: 40
        impulse:
          type: string
          maxLength: 500
        description:
          type: string
          maxLength: 20000
        cast:
          type: string
          maxLength: 20000
        stakes:
          type: string
          maxLength: 20000
        shown:
          type: boolean
        mc_notes:
          type: string
          maxLength: 20000
      required:
      - kind
      - name
    NoteBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 20000
        visibility:
          enum:
          - table
          - mc
          type: string
      required:
      - text
    Npc:
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - npc
          - gang
          - vehicle
          - ship
          - machine
          type: string
        name:
          type: string
        description:
          type: string
        shown:
          type: boolean
        owner:
          type: string
          nullable: true
        crew:
          type: boolean
        finished:
          type: boolean
        weapon:
          type: integer
        ap:
          type: boolean
        armor:
          type: integer
        harm:
          type: integer
        harm_meaning:
          type: string
        size:
          type: string
        leader:
          type: string
        breaks:
          type: boolean
          description: A gang, hurt past what its leader can hold.
        speed:
          type: integer
        handling:
          type: integer
        massive:
          type: integer
        injuries:
          type: array
          items:
            $ref: '#/components/schemas/Injury'
          description: A machine's breakages.
        debilities:
          type: array
          items:
            $ref: '#/components/schemas/Debility'
          description: Its malfunctions.
        mc_notes:
          type: string
          nullable: true
          description: Null but for the MCs.
      required:
      - ap
      - armor
      - breaks
      - crew
      - debilities
      - description
      - finished
      - handling
      - harm
      - harm_meaning
      - id
      - injuries
      - kind
      - leader
      - massive
      - mc_notes
      - name
      - owner
      - shown
      - size
      - speed
      - weapon
    NpcList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Npc'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    OfferedMove:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        text:
          type: string
        taken:
          type: boolean
        notes:
          type: array
          items:
            type: string
          description: What is not carried over if it is taken.
      required:
      - name
      - notes
      - number
      - taken
      - text
    OpenBody:
      type: object
      properties:
        terrain:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 30
        terrain_note:
          type: string
          maxLength: 500
        budgets:
          type: object
          additionalProperties:
            type: integer
            maximum: 9
            minimum: 0
        cautious:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 40
    OpenRoll:
      type: object
      properties:
        id:
          type: string
        event:
          type: integer
        character:
          type: string
          nullable: true
          description: Null for an NPC's v-harm roll.
        move:
          type: string
        dice:
          type: array
          items:
            type: integer
        typed:
          type: boolean
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          nullable: true
        tier:
          enum:
          - 6-
          - 7-9
          - 10+
          - 13+
          - null
          type: string
          nullable: true
          readOnly: true
        result:
          type: string
        open:
          type: boolean
          readOnly: true
        undone:
          type: boolean
          readOnly: true
        revisions:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
          readOnly: true
      required:
      - character
      - dice
      - event
      - id
      - modifiers
      - move
      - open
      - result
      - revisions
      - tier
      - total
      - typed
      - undone
    OpenRollList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpenRoll'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Option:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
      required:
      - key
      - label
    OwnMove:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
      required:
      - key
      - name
    Page:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        text:
          type: string
          description: Markdown.
        shown:
          type: boolean
      required:
      - id
      - shown
      - text
      - title
    PageList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Page'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    PatchedAdjustBody:
      type: object
      properties:
        crowd:
          $ref: '#/components/schemas/CrowdBody'
        weapons:
          type: object
          additionalProperties:
            type: string
            maxLength: 40
          description: By side, whose weapon it uses.
        aims:
          type: object
          additionalProperties:
            type: string
            maxLength: 40
          description: By side, the driver of the car it aims at.
    PatchedClockBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        segments:
          type: integer
          maximum: 12
          minimum: 2
          description: A countdown in Apocalypse World always has 6.
        filled:
          type: integer
          maximum: 12
          minimum: 0
        labels:
          type: array
          items:
            type: string
            maxLength: 500
          description: From the first segment. Any may be empty.
          maxItems: 12
        shown:
          type: boolean
    PatchedCounterBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        value:
          type: integer
          maximum: 999
          minimum: -999
    PatchedDataPointBody:
      type: object
      properties:
        subject:
          type: string
          minLength: 1
          maxLength: 500
    PatchedDebilityBody:
      type: object
      properties:
        note:
          type: string
          minLength: 1
          maxLength: 500
        major:
          type: boolean
        stabilized:
          type: boolean
    PatchedEditCharacterBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        playbook:
          type: string
          maxLength: 80
        careers:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 2
        origin:
          type: string
          maxLength: 80
        stats:
          type: object
          additionalProperties:
            type: integer
            maximum: 3
            minimum: -3
        highlights:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 30
        hx:
          type: array
          items:
            $ref: '#/components/schemas/HxBody'
          maxItems: 200
        debts:
          type: array
          items:
            $ref: '#/components/schemas/DebtBody'
          maxItems: 200
        experience:
          type: integer
          maximum: 999
          minimum: 0
        trigger:
          type: string
          maxLength: 500
        armor:
          type: integer
          maximum: 5
          minimum: 0
          description: Any value but the present one is set by hand, in place of what
            is worn.
        harm:
          type: integer
          maximum: 6
          minimum: 0
        stabilized:
          type: boolean
        forward:
          type: integer
          maximum: 10
          minimum: -10
        ongoing:
          type: integer
          maximum: 10
          minimum: -10
        barter:
          type: integer
          maximum: 999
          minimum: 0
        toughness:
          type: boolean
        workspace:
          type: string
          maxLength: 20000
        look:
          type: string
          maxLength: 20000
        notes:
          type: string
          maxLength: 20000
        private_notes:
          type: string
          maxLength: 20000
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
        recalculate:
          type: array
          items:
            enum:
            - armor
            type: string
          description: Fields to work out again, dropping what was set by hand.
          maxItems: 30
    PatchedEditCombatantBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        side:
          enum:
          - a
          - b
          type: string
        weapon:
          type: integer
          maximum: 20
          minimum: 0
        ap:
          type: boolean
        ranges:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        armor:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: Null follows a PC's sheet.
        size:
          enum:
          - small
          - medium
          - large
          - ''
          type: string
        role:
          enum:
          - front
          - ranks
          - commanding
          type: string
        car:
          allOf:
          - $ref: '#/components/schemas/CarBody'
          nullable: true
        position:
          type: integer
          maximum: 99
          minimum: -99
        rides_with:
          type: string
          description: A driver's key.
          maxLength: 40
        harm:
          type: integer
          maximum: 999
          minimum: 0
          description: Suffered in this battle. The sheet's or card's harm moves by
            as much.
        total_harm:
          type: integer
          maximum: 999
          minimum: 0
          description: The sheet's or card's harm. `harm` moves by as much.
        follow:
          type: boolean
          description: Drop the name and numbers that the MC has set, and follow the
            sheet or the cast again.
        out:
          type: boolean
    PatchedEditMoveBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - counter
          - number
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: By 10+, 7-9, 6- or always.
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        strict:
          type: boolean
          description: Refuse a result's list that nothing chooses from, as the form
            does.
    PatchedEditNpcBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        description:
          type: string
          maxLength: 20000
        shown:
          type: boolean
        owner:
          type: string
          nullable: true
          description: A character, whose player may then edit it.
          maxLength: 40
        crew:
          type: boolean
          description: Every player may edit it.
        finished:
          type: boolean
          description: Dead, routed or wrecked.
        weapon:
          type: integer
          maximum: 20
          minimum: 0
        ap:
          type: boolean
        armor:
          type: integer
          maximum: 5
          minimum: 0
        harm:
          type: integer
          maximum: 999
          minimum: 0
        size:
          enum:
          - small
          - medium
          - large
          - ''
          type: string
          description: Makes it a gang.
        leader:
          enum:
          - strong
          - weak
          - absent
          - weak-absent
          - none
          type: string
        speed:
          type: integer
          maximum: 9
          minimum: 0
        handling:
          type: integer
          maximum: 9
          minimum: 0
        massive:
          type: integer
          maximum: 9
          minimum: 0
        mc_notes:
          type: string
          maxLength: 20000
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
    PatchedEditPageBody:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 80
        text:
          type: string
          maxLength: 20000
        shown:
          type: boolean
          description: Every member reads and edits a page that is shown. Only an
            MC can hide one.
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
    PatchedEditSessionBody:
      type: object
      properties:
        title:
          type: string
          maxLength: 80
        summary:
          type: string
          maxLength: 20000
        mc_notes:
          type: string
          description: The part of the summary that only the MCs see.
          maxLength: 20000
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
    PatchedEditThreatBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        kind:
          type: string
          minLength: 1
          maxLength: 40
        impulse:
          type: string
          maxLength: 500
        description:
          type: string
          maxLength: 20000
        cast:
          type: string
          maxLength: 20000
        stakes:
          type: string
          maxLength: 20000
        shown:
          type: boolean
        mc_notes:
          type: string
          maxLength: 20000
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
    PatchedFactionBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        description:
          type: string
          maxLength: 500
    PatchedGearBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        harm:
          type: integer
          maximum: 20
          minimum: 0
          nullable: true
          description: A weapon's harm.
        armor:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: While worn, the best of these is the character's Armor.
        worn:
          type: boolean
        ranges:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        tags:
          type: array
          items:
            type: string
            maxLength: 80
          description: '`ap` among them ignores armor.'
          maxItems: 30
        asset_class:
          type: integer
          maximum: 9
          minimum: 0
          nullable: true
        note:
          type: string
          maxLength: 500
    PatchedHoldBody:
      type: object
      properties:
        amount:
          type: integer
          maximum: 999
          minimum: 0
          description: 0 lets it lapse.
    PatchedInjuryBody:
      type: object
      properties:
        severity:
          enum:
          - minor
          - major
          - severe
          - critical
          - fatal
          type: string
          description: If its slot is full, it moves up.
        note:
          type: string
          description: The injury, or the section of a machine that was hit.
          maxLength: 500
    PatchedMemberBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        role:
          enum:
          - mc
          - player
          type: string
    PatchedSettingsBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        typed_dice:
          type: boolean
        lifestyle:
          type: boolean
    Phase:
      type: object
      properties:
        move:
          type: string
          description: What a PC rolls for points.
        options:
          type: array
          items:
            $ref: '#/components/schemas/SpendOption'
        budgets:
          type: object
          additionalProperties:
            type: string
          description: What the MC may declare, and for whom.
        usual_budget:
          type: integer
      required:
      - budgets
      - move
      - options
      - usual_budget
    Playbook:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Each line has one value per stat, in the game's order.
      required:
      - key
      - name
      - stat_lines
    PlaybookBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 3
              minimum: -3
            maxItems: 30
          maxItems: 10
      required:
      - name
    PointsBody:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 2
          minItems: 2
        stat:
          type: string
          maxLength: 40
        modifier:
          type: integer
          maximum: 10
          minimum: -10
        reason:
          type: string
          maxLength: 80
        use_forward:
          type: boolean
        acting_on_answer:
          type: boolean
        note:
          type: string
          maxLength: 500
        cautious:
          type: boolean
    Progress:
      type: object
      properties:
        name:
          type: string
        percent:
          type: integer
      required:
      - name
      - percent
    ProgressList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Progress'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Promise:
      type: object
      properties:
        faction:
          type: string
        text:
          type: string
      required:
      - faction
      - text
      description: What a debtor has agreed to do, until a task is done.
    Prompt:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        state:
          enum:
          - open
          - answered
          - dismissed
          - withdrawn
          type: string
        character:
          type: string
          nullable: true
          description: Null when it is for the MC.
        event:
          type: integer
          description: The entry that raised it.
        text:
          type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        min:
          type: integer
        max:
          type: integer
        fields:
          type: array
          items:
            $ref: '#/components/schemas/PromptField'
        text_label:
          type: string
          description: What an answer's `text` is for, if any.
        rolls:
          type: boolean
          description: Answering makes a roll, and so takes `dice`.
      required:
      - character
      - event
      - fields
      - id
      - kind
      - max
      - min
      - options
      - rolls
      - state
      - text
      - text_label
    PromptField:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        type:
          enum:
          - number
          - choice
          - text
          type: string
        default: {}
        min:
          type: integer
          nullable: true
        max:
          type: integer
          nullable: true
        choices:
          type: array
          items:
            type: string
      required:
      - choices
      - default
      - key
      - label
      - max
      - min
      - type
    PromptList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Prompt'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Recap:
      type: object
      properties:
        session:
          $ref: '#/components/schemas/Session'
        mc_notes:
          type: string
          nullable: true
          description: Null but for the MCs.
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
        dice:
          type: object
          additionalProperties:
            type: integer
          description: How often each sum of the two dice came up.
        parts:
          type: array
          items:
            $ref: '#/components/schemas/RecapPart'
          description: Only those with something in them.
      required:
      - dice
      - mc_notes
      - parts
      - session
      - tallies
    RecapLine:
      type: object
      properties:
        event:
          type: integer
        text:
          type: string
        secret:
          type: boolean
      required:
      - event
      - secret
      - text
    RecapPart:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        lines:
          type: array
          items:
            $ref: '#/components/schemas/RecapLine'
      required:
      - key
      - lines
      - title
    RequestBody:
      type: object
      properties:
        move:
          type: string
          minLength: 1
          maxLength: 40
        stat:
          type: string
          description: For a move that lets you pick, or whose stat a custom move
            swaps.
          maxLength: 40
        modifier:
          type: integer
          maximum: 10
          minimum: -10
        reason:
          type: string
          description: Labels the modifier.
          maxLength: 80
        subject:
          type: string
          maxLength: 500
        severity:
          enum:
          - minor
          - major
          - severe
          - critical
          - fatal
          - ''
          type: string
        note:
          type: string
          maxLength: 500
      required:
      - move
    Result:
      type: object
      properties:
        text:
          type: string
          maxLength: 20000
        hold:
          type: integer
          maximum: 10
          minimum: 0
        forward:
          type: integer
          maximum: 10
          minimum: -10
        experience:
          type: integer
          maximum: 4
          minimum: 0
        choose:
          type: integer
          maximum: 10
          minimum: 0
          description: How many of the options the roller picks.
        options:
          type: array
          items:
            type: string
            maxLength: 500
          description: Left empty, it is the 10+ result's list.
          maxItems: 30
      required:
      - choose
      - experience
      - forward
      - hold
      - options
      - text
    ResultBody:
      type: object
      properties:
        text:
          type: string
          maxLength: 20000
        hold:
          type: integer
          maximum: 10
          minimum: 0
        forward:
          type: integer
          maximum: 10
          minimum: -10
        experience:
          type: integer
          maximum: 4
          minimum: 0
        choose:
          type: integer
          maximum: 10
          minimum: 0
          description: How many of the options the roller picks.
        options:
          type: array
          items:
            type: string
            maxLength: 500
          description: Left empty, it is the 10+ result's list.
          maxItems: 30
    Revision:
      type: object
      properties:
        event:
          type: integer
        text:
          type: string
        old_total:
          type: integer
        old_tier:
          enum:
          - 6-
          - 7-9
          - 10+
          - 13+
          type: string
        total:
          type: integer
        tier:
          enum:
          - 6-
          - 7-9
          - 10+
          - 13+
          type: string
      required:
      - event
      - old_tier
      - old_total
      - text
      - tier
      - total
    RewardBody:
      type: object
      properties:
        combatant:
          type: string
          description: 'Whom it lands on: for `hinder`, the enemy.'
          minLength: 1
          maxLength: 40
        reward:
          enum:
          - roll
          - armor
          - harm
          - hinder
          - shot
          - move
          type: string
        note:
          type: string
          maxLength: 500
      required:
      - combatant
      - reward
    Roll:
      type: object
      properties:
        id:
          type: string
        event:
          type: integer
        character:
          type: string
          nullable: true
          description: Null for an NPC's v-harm roll.
        move:
          type: string
        dice:
          type: array
          items:
            type: integer
        typed:
          type: boolean
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          nullable: true
        tier:
          enum:
          - 6-
          - 7-9
          - 10+
          - 13+
          - null
          type: string
          nullable: true
          readOnly: true
        result:
          type: string
        open:
          type: boolean
          readOnly: true
        undone:
          type: boolean
          readOnly: true
        revisions:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
          readOnly: true
      required:
      - character
      - dice
      - event
      - id
      - modifiers
      - move
      - open
      - result
      - revisions
      - tier
      - total
      - typed
      - undone
      description: A move without dice has no total and no tier.
    Round:
      type: object
      properties:
        number:
          type: integer
        terrain:
          type: array
          items:
            type: string
        terrain_note:
          type: string
        spenders:
          type: array
          items:
            $ref: '#/components/schemas/Spender'
        winner:
          type: string
          nullable: true
          readOnly: true
        free_point:
          type: string
          description: The side that had been defied, or empty.
        margin:
          type: integer
        harm:
          type: object
          additionalProperties:
            type: integer
        sums:
          type: array
          items:
            $ref: '#/components/schemas/Landed'
          description: How the harm was worked out.
        decided:
          type: string
      required:
      - decided
      - free_point
      - harm
      - margin
      - number
      - spenders
      - sums
      - terrain
      - terrain_note
      - winner
    SealBody:
      type: object
      properties:
        round:
          type: integer
          maximum: 30000
          minimum: 0
        spend:
          type: array
          items:
            $ref: '#/components/schemas/LineBody'
          maxItems: 100
      required:
      - round
      - spend
    SeatLink:
      type: object
      properties:
        url:
          type: string
          format: uri
          description: Whoever opens it takes the seat. It works once, and is not
            shown again.
        expires_at:
          type: string
          format: date-time
      required:
      - expires_at
      - url
    Session:
      type: object
      properties:
        id:
          type: string
        number:
          type: integer
        title:
          type: string
        started_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
          nullable: true
        summary:
          type: string
          description: The MC's own, in Markdown.
      required:
      - ended_at
      - id
      - number
      - started_at
      - summary
      - title
    SessionBody:
      type: object
      properties:
        title:
          type: string
          default: ''
          maxLength: 80
    SessionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Session'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    SessionLog:
      type: object
      properties:
        session:
          $ref: '#/components/schemas/Session'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type: string
          format: uri
          nullable: true
          description: 'Always null: this is the whole session.'
      required:
      - next
      - results
      - session
    ShiftHxBody:
      type: object
      properties:
        other:
          type: string
          minLength: 1
          maxLength: 40
        amount:
          type: integer
          maximum: 10
          minimum: -10
      required:
      - amount
      - other
    SpendBody:
      type: object
      properties:
        choice:
          type: string
          description: One of the hold's options, if it has any.
          maxLength: 40
        text:
          type: string
          maxLength: 500
    SpendDataPointBody:
      type: object
      properties:
        data_point:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - data_point
    SpendLine:
      type: object
      properties:
        option:
          type: string
          minLength: 1
          maxLength: 40
        points:
          type: integer
          maximum: 99
          minimum: 0
          description: 1 unless given.
        target:
          type: string
          maxLength: 40
        note:
          type: string
          maxLength: 500
      required:
      - option
      - points
    SpendOption:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        hint:
          type: string
        needs_target:
          type: boolean
        tag:
          type: string
          description: The car's tag whose points can go on it for free.
      required:
      - hint
      - key
      - label
      - needs_target
      - tag
    Spender:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        stage:
          enum:
          - setup
          - driving
          - v-harm
          - spending
          - acting
          - deciding
          - over
          type: string
        budget:
          type: integer
          nullable: true
          description: Null until rolled.
        car_points:
          type: object
          additionalProperties:
            type: integer
          description: A PC driver's free points, by tag.
        cautious:
          type: boolean
        may_seal:
          type: boolean
          description: It is yours to seal, or to seal again.
        sealed:
          type: boolean
        passed:
          type: boolean
          description: It counts as sealed, with no spend made.
        spend:
          type: array
          items:
            $ref: '#/components/schemas/SpendLine'
          nullable: true
          description: Before the reveal, null but for its owner.
      required:
      - budget
      - car_points
      - cautious
      - key
      - may_seal
      - name
      - passed
      - sealed
      - spend
      - stage
    StarBody:
      type: object
      properties:
        starred:
          type: boolean
          default: true
    Stat:
      type: object
      properties:
        key:
          type: string
        summary:
          type: string
      required:
      - key
      - summary
    Subject:
      type: object
      properties:
        label:
          type: string
        required:
          type: boolean
      required:
      - label
      - required
    Sum:
      type: object
      properties:
        key:
          type: string
        harm:
          type: integer
        working:
          type: string
      required:
      - harm
      - key
      - working
    Tally:
      type: object
      properties:
        character:
          type: string
        name:
          type: string
        moves:
          type: object
          additionalProperties:
            type: integer
          description: How many of each, by name.
        tiers:
          type: object
          additionalProperties:
            type: integer
      required:
      - character
      - moves
      - name
      - tiers
    Target:
      type: object
      properties:
        label:
          type: string
        kinds:
          type: array
          items:
            type: string
          description: character, self, cast, machine, name or roll
        required:
          type: boolean
      required:
      - kinds
      - label
      - required
    Terrain:
      type: object
      properties:
        terrain:
          type: array
          items:
            type: string
        terrain_note:
          type: string
      required:
      - terrain
      - terrain_note
    Threat:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
        impulse:
          type: string
        description:
          type: string
        cast:
          type: string
        stakes:
          type: string
        shown:
          type: boolean
        clocks:
          type: array
          items:
            $ref: '#/components/schemas/Clock'
        mc_notes:
          type: string
          nullable: true
          description: Null but for the MCs.
      required:
      - cast
      - clocks
      - description
      - id
      - impulse
      - kind
      - mc_notes
      - name
      - shown
      - stakes
    ThreatList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Threat'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    UploadBody:
      type: object
      properties:
        file:
          type: string
          format: binary
      required:
      - file
    WordsBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        results:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
  securitySchemes:
    cookieAuth:
      type: apiKey
      in: cookie
      name: tenplus_session
      description: A signed-in browser's session. Each server adds a suffix to this
        name, and accepts it without.
    token:
      type: http
      scheme: bearer
...
