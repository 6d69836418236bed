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
                id: 0hgdt1xwr48laz6ux3nc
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
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                id: 0hgdt1xwr48laz6ux3nc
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
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                event: 66
                character: 0hgdt1xuivcpojlatqpd
                move: board
                dice:
                - 4
                - 5
                keep: ''
                typed: false
                modifiers:
                - label: cool
                  value: 1
                total: 10
                tier: 10+
                result: Aboard, and ready for what comes next.
                visibility: table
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
                id: 0hgdt1xxb6grzjfbv5ky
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
                  conditions: []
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
                  conditions: []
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
                id: 0hgdt1xxb6grzjfbv5ky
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
                  conditions: []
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
                id: 0hgdt1xwr48laz6ux3nc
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
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                id: 0hgdt1xxb6grzjfbv5ky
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
                  conditions: []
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
                id: 0hgdt1xwr48laz6ux3nc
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
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                id: 0hgdt1xwr48laz6ux3nc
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
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                event: 66
                character: 0hgdt1xwjeg85v2uym70
                move: road-war-driver
                dice:
                - 3
                - 4
                keep: ''
                typed: true
                modifiers:
                - label: cool
                  value: 0
                total: 7
                tier: 7-9
                result: Two points to spend, less 1 if driving cautiously.
                visibility: table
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
                id: 0hgdt1xwr48laz6ux3nc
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
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                  game_version: null
                  role: mc
                  invite_code: QCFKGZZD
                  member: 0hgdt1xuadsmarhxo5lc
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 65
                  typed_dice: true
                  lifestyle: true
                  specials: true
                  blind_battles: true
                  paused: false
                  archived: false
                - id: 0hgdt1xuv7s4gu5qzu6k
                  name: The Long Haul
                  game: uncharted-worlds
                  game_version: null
                  role: mc
                  invite_code: 9UAF95NW
                  member: 0hgdt1xuwrczst4sta8j
                  session: 0hgdt1xyfawqq34q39pl
                  seq: 12
                  typed_dice: true
                  lifestyle: true
                  specials: true
                  blind_battles: false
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
                game_version: null
                role: mc
                invite_code: WUQ762JK
                member: 0hgdt6wg5ow1t5morq9g
                session: null
                seq: 1
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
                game_version: null
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 65
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
                game_version: null
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 66
                typed_dice: true
                lifestyle: false
                specials: true
                blind_battles: true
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
                game_version: null
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 66
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
                - id: 0hgdt1xwr48laz6ux3nc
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
                    character: 0hgdt1xwjeg85v2uym70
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
                    conditions: []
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
                    character: 0hgdt1xwn9c1jk8dn1gp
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
                    conditions: []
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
                - id: 0hgdt1xxb6grzjfbv5ky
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
                    conditions: []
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
                  conditions: []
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
                  conditions: []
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
                  id: 07vmhilzwdmoc96tkbn7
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
                  portrait: null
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
                  ticks: {}
                  advanced: []
                  trigger: ''
                  trigger_met_in: ''
                  armor: 0
                  harm: 6
                  stabilized: false
                  forward: 0
                  ongoing: 0
                  barter: 4
                  holds:
                  - id: 0hgdt1xwa546ori93gsz
                    character: 0hgdt1xuivcpojlatqpd
                    move: read-a-person
                    subject: Rolfball
                    amount: 3
                    options:
                    - key: truth
                      label: Are they being honest?
                    - key: feeling
                      label: What feeling is under the surface?
                    for_mc: false
                  answers: []
                  toughness: false
                  injuries: []
                  debilities: []
                  data_points: []
                  debts:
                  - faction: 0hgdt1xvgtkrv0u1sgi3
                    name: The Water Guild
                    value: 1
                  promises: []
                  built: false
                  known_moves:
                  - key: merciless
                    name: Merciless
                  values:
                    kit-stock: 2
                    kit-capacity: 6
                  blocks:
                  - key: kit
                    block: kit
                    name: Kit
                    unsettled: []
                    by_hand: []
                  temporary_rules:
                  - key: insight
                    name: Insight
                    text: +1 if following the course that insight gave
                    endings:
                    - key: failed
                      label: I followed it, and it failed
                  custom_moves:
                  - key: 0hgdt1xxkfse0nb1jm5b
                    name: Light Sleeper
                  gear:
                  - id: 0hgdt1xxe9kyple4qw96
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
                  - id: 0hgdt1xxiw8yc4h8m8c0
                    name: Rounds
                    value: 6
                  owns:
                  - id: 0hgdt1xvjwowyg84zuox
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
                  portrait: null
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
                  ticks: {}
                  advanced: []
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
                  - faction: 0hgdt1xvgtkrv0u1sgi3
                    name: The Water Guild
                    value: 0
                  promises: []
                  built: false
                  known_moves: []
                  values: {}
                  blocks: []
                  temporary_rules: []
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
                portrait: null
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
                ticks: {}
                advanced: []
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
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 0
                promises: []
                built: false
                known_moves: []
                values: {}
                blocks: []
                temporary_rules: []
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
                npc: null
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
                    match: null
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
                npc: null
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
                - id: 0hgdt1xvquo6cql3espa
                  threat: 0hgdt1xvpb4ma1ic15h2
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  time: '0'
                  labels: []
                  shown: true
                - id: 0hgdt1xvvhcgqkyardt6
                  threat: 0hgdt1xvtxsnk654u9f7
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
  /api/v1/campaigns/{id}/copy/:
    post:
      operationId: postCopy
      description: The copies are hidden. They are logged in the other campaign, where
        that can be undone.
      summary: Copy cast members and threats to another campaign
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
      - desk
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyBody'
            example:
              to: 0hgdt1xuv7s4gu5qzu6k
              npcs:
              - 0hgdt1xvmzs69n7vl0eu
              threats:
              - 0hgdt1xvpb4ma1ic15h2
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Copies'
              example:
                campaign: 0hgdt1xuv7s4gu5qzu6k
                npcs:
                - 0hgdt6wg45cszw303jqq
                threats:
                - 0hgdt6wg4x4l1l3q4al4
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
      - custom moves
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
                - key: 0hgdt1xxkfse0nb1jm5b
                  character: 0hgdt1xuivcpojlatqpd
                  playbook: ''
                  replaces: ''
                  name: Light Sleeper
                  short_name: ''
                  summary: Nobody creeps up on your camp
                  text: ''
                  group: basic
                  rolls: nothing
                  stat: ''
                  stat_against_pc: ''
                  counter: ''
                  field: ''
                  modifier: 0
                  cost: null
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - machine
                    - name
                    required: false
                    expected: false
                    otherwise: ''
                    joint: 'on'
                    harm: null
                  subject:
                    label: Anything to add?
                    required: false
                  moment: ''
                  results: {}
                  advanced: {}
                  options: []
                  hold:
                    options: []
                    asks_subject: false
                    subject_may_spend: false
                    lapses: false
                  gains: []
                  rules: []
                  secret: false
                  hold_options: []
                  swap_move: ''
                  swap_stat: ''
                  based_on: ''
                  inherited: {}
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
      - custom moves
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
                playbook: ''
                replaces: ''
                name: Shoot the Lock
                short_name: ''
                summary: ''
                text: ''
                group: basic
                rolls: stat
                stat: hard
                stat_against_pc: ''
                counter: ''
                field: ''
                modifier: 0
                cost: null
                target:
                  label: On whom
                  kinds:
                  - character
                  - cast
                  - machine
                  - name
                  required: false
                  expected: false
                  otherwise: ''
                  joint: 'on'
                  harm: null
                subject:
                  label: Anything to add?
                  required: false
                moment: ''
                results:
                  10+:
                    text: It opens.
                    hold: 0
                    forward: 1
                    experience: 0
                    choose: 0
                    options: []
                    effects: []
                  7-9:
                    text: It opens, and everybody hears.
                    hold: 0
                    forward: 0
                    experience: 0
                    choose: 0
                    options: []
                    effects: []
                advanced: {}
                options: []
                hold:
                  options: []
                  asks_subject: false
                  subject_may_spend: false
                  lapses: false
                gains: []
                rules: []
                secret: false
                hold_options: []
                swap_move: ''
                swap_stat: ''
                based_on: ''
                inherited: {}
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
  /api/v1/campaigns/{id}/dice/:
    post:
      operationId: postFreeDice
      description: The entry's kind is `dice`, and its `data` has `dice`, `sides`
        and `total`. It counts as no move's roll.
      summary: Roll any dice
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
      - posts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FreeDiceBody'
            example:
              formula: 2d6+1
              label: How many trucks?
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
                seq: 66
                kind: dice
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: 'Ana rolls 2d6+1 and gets 12: “How many trucks?”'
                visibility: table
                undone: false
                data:
                  formula: 2d6+1
                  dice:
                  - 6
                  - 5
                  sides:
                  - 6
                  - 6
                  discarded: []
                  total: 12
                  label: How many trucks?
                  mentions: []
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
          type: string
          maxLength: 8
        description: Only rolls that came to this, after any revision. `10+` includes
          `12+`.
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
                - seq: 33
                  kind: roll
                  at: '2026-03-05T19:30:00Z'
                  actor: Ana
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: Keeler uses Insight. The MC names the best course. Rolls that
                    follow it take +1.
                  visibility: table
                  undone: false
                  data:
                    roll: 0hgdt1xw720ro8xz9s5z
                    character: 0hgdt1xuivcpojlatqpd
                    said: ''
                    target: null
                    name: Keeler
                    move: insight
                    title: Insight
                    adverse: false
                    dice: []
                    typed: false
                    modifiers: []
                    total: null
                    tier: null
                    result: The MC names the best course. Rolls that follow it take
                      +1.
                    changes:
                    - subject: 0hgdt1xuivcpojlatqpd
                      object: character
                      field: temporary.insight
                      old: null
                      new:
                        move: insight
                        name: Insight
                        effect:
                          do: temporary
                          rule:
                            when: following the course that insight gave
                            key: ''
                            rule: bonus
                            to: roll
                            amount: 1
                            moves: []
                            stats: []
                            weapon_tags: []
                            shared: false
                          until: lifted
                          who: roller
                          note: Until the course succeeds, fails or is given up
                          first_use: []
                          endings:
                          - key: failed
                            label: I followed it, and it failed
                            says: '{roller} followed the best course, and it wasn’t
                              enough.'
                            needs_text: false
                            leads_to: ''
                            effects:
                            - do: experience
                              amount: 1
                              who: roller
                            unless_chosen: []
                            otherwise: ''
                            against: ''
                            least_spent: 0
                            target_needs: ''
                            spends_all: false
                        giver: 0hgdt1xuivcpojlatqpd
                      text: 'Insight: +1 if following the course that insight gave'
                - seq: 34
                  kind: roll
                  at: '2026-03-05T19:30:00Z'
                  actor: Ana
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: 'Keeler rolls Read a Person on Rolfball: 5 and 5 (typed),
                    +1 sharp, for 11 (10+). Three hold, each worth a question.'
                  visibility: table
                  undone: false
                  data:
                    roll: 0hgdt1xw9dced6yh93v4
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
                seq: 35
                kind: roll
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: 'Keeler rolls Read a Sitch: 3 and 4 (typed), +1 sharp, for 8
                  (7-9). “The crowd at the pump” One question for the MC.'
                visibility: table
                undone: false
                data:
                  roll: 0hgdt1xwbooo7e7ppb45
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
                seq: 65
                kind: note
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: The convoy comes on Thursday.
                visibility: table
                undone: false
                data:
                  mentions: []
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
                seq: 66
                kind: undo
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: 'Ana undoes #65.'
                visibility: table
                undone: false
                data:
                  event: 65
                  events:
                  - 65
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
                  game:
                    type: object
                    description: Its game's file, unless that is built in.
                  sessions:
                    type: array
                    items:
                      type: object
                  images:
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
                  cargo:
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
                  threat_members:
                    type: array
                    items:
                      type: object
                  threat_links:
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
                  orders:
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
                  seq: 65
                  game_seq: 0
                  former_tiers: []
                  typed_dice: true
                  lifestyle: true
                  specials: true
                  blind_battles: false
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
                images:
                - id: 0hgdt1xvykgq4e4oxml8
                  caption: The salt flats
                  shown: false
                  shown_seq: 0
                  pins:
                    0hgdt1xvjwowyg84zuox:
                    - 0.4
                    - 0.7
                  file: UklGRooAAABXRUJQVlA4IH4AAADwBwCdASqAAEAAPmEwlUekIyIhJQgAgAwJZwZwZoF4A/QCR980GAPxA0wH4gfqqCSWk/GB6WvnFyY6xyjB/tGqLWdeaInJlAAA/vD+zdCapoBcFvDz8o7z3/lkcl3yWkPFm57sYlZuSn/5aFo9RjuFcKJwbA7yxbwcnL7qIAA=
                - id: 0hgdt1xvzc8ho98f7s6x
                  caption: ''
                  shown: false
                  shown_seq: 0
                  pins: {}
                  file: UklGRooAAABXRUJQVlA4IH4AAADwBwCdASqAAEAAPmEwlUekIyIhJQgAgAwJZwZwZoF4A/QCR980GAPxA0wH4gfqqCSWk/GB6WvnFyY6xyjB/tGqLWdeaInJlAAA/vD+zdCapoBcFvDz8o7z3/lkcl3yWkPFm57sYlZuSn/5aFo9RjuFcKJwbA7yxbwcnL7qIAA=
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
                  portrait: ''
                  values:
                    kit-stock: 2
                  blocks:
                    kit: kit
                  known:
                    merciless:
                      stats: {}
                      blocks: []
                  temporary:
                    insight:
                      move: insight
                      name: Insight
                      effect:
                        do: temporary
                        rule:
                          when: following the course that insight gave
                          key: ''
                          rule: bonus
                          to: roll
                          amount: 1
                          moves: []
                          stats: []
                          weapon_tags: []
                          shared: false
                        until: lifted
                        who: roller
                        note: Until the course succeeds, fails or is given up
                        first_use: []
                        endings:
                        - key: failed
                          label: I followed it, and it failed
                          says: '{roller} followed the best course, and it wasn’t
                            enough.'
                          needs_text: false
                          leads_to: ''
                          effects:
                          - do: experience
                            amount: 1
                            who: roller
                          unless_chosen: []
                          otherwise: ''
                          against: ''
                          least_spent: 0
                          target_needs: ''
                          spends_all: false
                      giver: 0hgdt1xuivcpojlatqpd
                  built: false
                  ticks: {}
                  advanced: []
                  playbook: gunlugger
                  highlights:
                  - hard
                  - cool
                  suspended_highlights: []
                  hx_round_played: false
                  hx_volunteers: {}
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
                  portrait: ''
                  values: {}
                  blocks: {}
                  known: {}
                  temporary: {}
                  built: false
                  ticks: {}
                  advanced: []
                  playbook: ''
                  highlights: []
                  suspended_highlights: []
                  hx_round_played: false
                  hx_volunteers: {}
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
                - id: 0hgdt1xvjwowyg84zuox
                  kind: vehicle
                  name: The tanker
                  description: ''
                  portrait: ''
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
                  tags: []
                  values: {}
                  block: ''
                  mc_notes: ''
                - id: 0hgdt1xvmzs69n7vl0eu
                  kind: npc
                  name: Sniper
                  description: ''
                  portrait: ''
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
                  tags: []
                  values: {}
                  block: ''
                  mc_notes: ''
                factions:
                - id: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  description: They count every drop
                  removed: false
                  mc_notes: ''
                hx: []
                debts:
                - id: 0hgdt1xw374rxe5fw0hh
                  character: 0hgdt1xuivcpojlatqpd
                  faction: 0hgdt1xvgtkrv0u1sgi3
                  value: 1
                  promised: ''
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                  item: ''
                  block: ''
                  fitted_tags: null
                counters:
                - id: 0hgdt1xxiw8yc4h8m8c0
                  character: 0hgdt1xuivcpojlatqpd
                  name: Rounds
                  value: 6
                  rolled_as: ''
                data_points: []
                injuries: []
                debilities: []
                cargo: []
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  secret_of: ''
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
                      effects: []
                      unless_chosen: []
                      otherwise: ''
                      against: ''
                      least_spent: 0
                      target_needs: ''
                      spends_all: false
                    - key: feeling
                      label: What feeling is under the surface?
                      says: ''
                      needs_text: false
                      leads_to: ''
                      effects: []
                      unless_chosen: []
                      otherwise: ''
                      against: ''
                      least_spent: 0
                      target_needs: ''
                      spends_all: false
                    asks_subject: true
                    subject_may_spend: false
                    lapses: true
                  only: []
                  for_mc: false
                answers: []
                improvements: []
                custom_moves:
                - id: 0hgdt1xxkfse0nb1jm5b
                  character: 0hgdt1xuivcpojlatqpd
                  definition:
                    name: Light Sleeper
                    short_name: ''
                    summary: Nobody creeps up on your camp
                    text: ''
                    group: basic
                    rolls: nothing
                    stat: ''
                    stat_against_pc: ''
                    counter: ''
                    field: ''
                    modifier: 0
                    cost: null
                    target:
                      label: On whom
                      kinds:
                      - character
                      - cast
                      - machine
                      - name
                      required: false
                      expected: false
                      otherwise: ''
                      joint: 'on'
                      harm: null
                    subject:
                      label: Anything to add?
                      required: false
                    moment: ''
                    results: {}
                    advanced: {}
                    options: []
                    hold:
                      options: []
                      asks_subject: false
                      subject_may_spend: false
                      lapses: false
                    gains: []
                    rules: []
                    secret: false
                    hold_options: []
                    swap_move: ''
                    swap_stat: ''
                    based_on: ''
                    inherited: {}
                  replaces: ''
                  playbook: ''
                wordings:
                - id: 0hgdt1xvei8u61om914f
                  move: market
                  definition: {}
                  hidden: true
                playbooks:
                - id: 0hgdt1xvid4tu3oqghop
                  name: Quarantine
                  stat_lines:
                  - - 2
                    - 0
                    - 0
                    - 1
                    - -1
                  definition:
                    based_on: ''
                    summary: ''
                    text: ''
                    moves: []
                    given: []
                    picks: 0
                    special: ''
                    barter: 0
                    blocks: []
                    hx_questions: []
                    hx_rest: 1
                threats:
                - id: 0hgdt1xvpb4ma1ic15h2
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: true
                  type: ''
                  moves: []
                  in_play: true
                  ring: ''
                  direction: ''
                  heading: ''
                  mc_notes: ''
                - id: 0hgdt1xvtxsnk654u9f7
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: false
                  type: ''
                  moves: []
                  in_play: true
                  ring: ''
                  direction: ''
                  heading: ''
                  mc_notes: ''
                threat_members: []
                threat_links: []
                clocks:
                - id: 0hgdt1xvquo6cql3espa
                  threat: 0hgdt1xvpb4ma1ic15h2
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  labels: []
                  shown: true
                - id: 0hgdt1xvvhcgqkyardt6
                  threat: 0hgdt1xvtxsnk654u9f7
                  name: The well runs dry
                  segments: 6
                  filled: 0
                  labels: []
                  shown: false
                pages:
                - id: 0hgdt1xvse82kxhlyrrp
                  title: Places
                  text: '- The hold'
                  images:
                  - 0hgdt1xvykgq4e4oxml8
                  shown: true
                  read_only: false
                - id: 0hgdt1xvx0w8005snf8a
                  title: Places
                  text: '- The hold'
                  images: []
                  shown: false
                  read_only: false
                orders: []
                boundaries:
                - id: 07vmhilzwdmoc96tkbn7
                  kind: line
                  text: Harm to children
                markers: []
                battles:
                - id: 0hgdt1xwr48laz6ux3nc
                  kind: road-war
                  round: 1
                  stage: driving
                  seq: 40
                  ended_seq: null
                  ending: ''
                  crowd: null
                  weapons: {}
                  aims: {}
                  free_point: ''
                - id: 0hgdt1xxb6grzjfbv5ky
                  kind: free-for-all
                  round: 1
                  stage: setup
                  seq: 46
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
                - id: 0hgdt1xwrw0kpvbre1nj
                  battle: 0hgdt1xwr48laz6ux3nc
                  key: dez
                  name: Dez
                  character: 0hgdt1xwjeg85v2uym70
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
                  conditions: []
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
                - id: 0hgdt1xwsnstqzxk23rz
                  battle: 0hgdt1xwr48laz6ux3nc
                  key: nix
                  name: Nix
                  character: 0hgdt1xwn9c1jk8dn1gp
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
                  conditions: []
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
                - id: 0hgdt1xwvqwauuuugs6o
                  battle: 0hgdt1xwr48laz6ux3nc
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
                - id: 0hgdt1xwwione6vulvze
                  battle: 0hgdt1xwr48laz6ux3nc
                  round: 1
                  stage: driving
                  key: dez
                  name: Dez
                  side: a
                  character: 0hgdt1xwjeg85v2uym70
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
                - id: 0hgdt1xwxagx01f2v4gl
                  battle: 0hgdt1xwr48laz6ux3nc
                  round: 1
                  stage: driving
                  key: nix
                  name: Nix
                  side: a
                  character: 0hgdt1xwn9c1jk8dn1gp
                  state: choosing
                  budget: 3
                  cautious: false
                  tags:
                    speed: 0
                    handling: 0
                    massive: 0
                  roll: 0hgdt1xx15c23he6rk5y
                  passed: false
                  revealed: null
                prompts:
                - id: 0hgdt1xw7ts6zxmgkvup
                  secret_of: ''
                  kind: choose
                  state: open
                  character: null
                  seq: 33
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: 'Insight: Keeler seeks insight. What is the best course?'
                  options:
                  - key: course
                    label: Name the course
                    says: The best course is clear.
                    needs_text: true
                    leads_to: ''
                  min: 1
                  max: 1
                  fields: []
                  says: 'The MC chooses for Insight:'
                  context:
                    character: Keeler
                    character_id: 0hgdt1xuivcpojlatqpd
                    session: 0hgdt1xuhbszfnd6m9b7
                    roller: Keeler
                    move: Insight
                    move_key: insight
                    target: someone
                    Target: Someone
                    target_name: ''
                    target_id: ''
                    target_character: ''
                    target_owner: null
                    target_roll: null
                    subject: ''
                    quote: .
                    amount: null
                    ap: false
                    roll: 0hgdt1xw720ro8xz9s5z
                    stat: ''
                    severity: ''
                    conditions: []
                    weapon_tags: []
                    spent: 0
                    hidden_ways: []
                    weapon: ''
                    size: ''
                    driven: null
                    without: []
                    chooser: The MC
                    chosen_for: insight
                    question: Keeler seeks insight. What is the best course?
                    choose:
                      do: choose
                      count: 1
                      options:
                      - key: course
                        label: Name the course
                        says: The best course is clear.
                        needs_text: true
                        leads_to: ''
                        effects: []
                        unless_chosen: []
                        otherwise: ''
                        against: ''
                        least_spent: 0
                        target_needs: ''
                        spends_all: false
                      only: []
                      of: mc
                      text: '{roller} seeks insight. What is the best course?'
                      answered_by: ''
                      is_shortlist: false
                      prompt: choose
                      if_dismissed: ''
                      then: []
                    handled_as: choose
                    asked_for:
                    - 1
                    - 1
                - id: 0hgdt1xwcgg09glm9tmj
                  secret_of: ''
                  kind: read-a-sitch
                  state: open
                  character: 0hgdt1xuivcpojlatqpd
                  seq: 35
                  session: 0hgdt1xuhbszfnd6m9b7
                  text: Keeler reads the sitch. Ask the MC 1 of these.
                  options:
                  - key: route
                    label: How do I get out, in or past most easily?
                    says: ''
                    needs_text: false
                    leads_to: ''
                  - key: vulnerable
                    label: Whom could I most easily hurt?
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
                    session: 0hgdt1xuhbszfnd6m9b7
                    roller: Keeler
                    move: Read a Sitch
                    move_key: read-a-sitch
                    target: someone
                    Target: Someone
                    target_name: ''
                    target_id: ''
                    target_character: ''
                    target_owner: null
                    target_roll: null
                    subject: The crowd at the pump
                    quote: ': “The crowd at the pump”.'
                    amount: null
                    ap: false
                    roll: 0hgdt1xwbooo7e7ppb45
                    stat: sharp
                    severity: ''
                    conditions: []
                    weapon_tags: []
                    spent: 0
                    hidden_ways: []
                    weapon: ''
                    size: ''
                    driven: null
                    without: []
                    labels:
                      read-a-sitch: {}
                    asked_for:
                    - 1
                    - 1
                rolls:
                - id: 0hgdt1xw720ro8xz9s5z
                  secret_of: ''
                  character: 0hgdt1xuivcpojlatqpd
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 33
                  last_seq: 0
                  standing: true
                  move_key: insight
                  definition: null
                  target_roll: null
                  context:
                    roller: Keeler
                    move: Insight
                  dice: []
                  typed: false
                  modifiers: []
                  total: null
                  shifts: []
                  tier: ''
                  gave: []
                  outcome_seq: 33
                - id: 0hgdt1xw9dced6yh93v4
                  secret_of: ''
                  character: 0hgdt1xuivcpojlatqpd
                  session: 0hgdt1xuhbszfnd6m9b7
                  seq: 34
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
                  outcome_seq: 34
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
                - id: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  description: They count every drop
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
  /api/v1/campaigns/{id}/game/:
    get:
      operationId: getCampaignGame
      summary: See what another game, or another version, would affect
      parameters:
      - in: query
        name: game
        schema:
          type: string
          maxLength: 40
        description: The key of one of your games. Without it, the campaign's own.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
        description: Without it, the newest.
      tags:
      - switching
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Impact'
              example:
                affected:
                - kind: move
                  key: attack
                  name: Attack Someone
                  change: goes
                  characters: []
                  note: Whoever knows it has it again if it comes back.
                - kind: move
                  key: go-aggro
                  name: Go Aggro
                  change: changes
                  characters: []
                  note: ''
                ends: []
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
      operationId: postCampaignGame
      summary: Move the campaign to it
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
      - switching
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwitchBody'
            example:
              game: low-tide-6wbx1l3o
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
                id: 0hgdt1xuyawucsi36e80
                name: Cold Start
                game: low-tide-6wbx1l3o
                game_version: 1
                role: mc
                invite_code: UGY8CFSQ
                member: 0hgdt1xuzugxn9u9c1lv
                session: null
                seq: 7
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: false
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
  /api/v1/campaigns/{id}/hidden-moves/:
    get:
      operationId: getHiddenMoves
      summary: List the hidden moves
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
                $ref: '#/components/schemas/HiddenMoveList'
              example:
                results:
                - key: market
                  name: Go to Market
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
  /api/v1/campaigns/{id}/hidden-moves/{key}/:
    put:
      operationId: putHiddenMove
      summary: Hide a move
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
    delete:
      operationId: deleteHiddenMove
      summary: Show a hidden move again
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
  /api/v1/campaigns/{id}/hooks/:
    get:
      operationId: getHooks
      summary: List your own hooks and, as the MC, the table's
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - hooks
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HookList'
              example:
                results:
                - id: 0hgdt1xvlg8ee3guhkjg
                  service: Discord
                  hint: …ther
                  member: null
                  problem: ''
                  stopped: false
                  test: none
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
      operationId: postHooks
      description: Entries from now on follow there, with bursts joined. The host
        decides which services may be used.
      summary: Send the public log to another service, as the MC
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
      - hooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HookBody'
            example:
              url: https://discord.com/api/webhooks/1234/not-a-real-token
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hook'
              example:
                id: 0hgdt6wg45cwx6ojeff1
                service: Discord
                hint: ''
                member: null
                problem: ''
                stopped: false
                test: none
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
  /api/v1/campaigns/{id}/images/:
    get:
      operationId: getImages
      summary: List the pictures that you may see
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - images
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImageList'
              example:
                results:
                - id: 0hgdt1xvykgq4e4oxml8
                  url: http://testserver/api/v1/images/0hgdt1xvykgq4e4oxml8/file/
                  width: 128
                  height: 64
                  size: 438
                  caption: The salt flats
                  shown: false
                  pins:
                  - target: 0hgdt1xvjwowyg84zuox
                    name: The tanker
                    x: 0.4
                    y: 0.7
                - id: 0hgdt1xvzc8ho98f7s6x
                  url: http://testserver/api/v1/images/0hgdt1xvzc8ho98f7s6x/file/
                  width: 128
                  height: 64
                  size: 438
                  caption: ''
                  shown: false
                  pins: []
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
      operationId: postImages
      description: Only you and the MCs can fetch it until it is used where others
        can see.
      summary: Upload a picture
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
      - images
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NewImageBody'
            example:
              file: map.png
              caption: The salt flats
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Image'
              example:
                id: 0hgdt6wg45c9eyb4fzoq
                url: http://testserver/api/v1/images/0hgdt6wg45c9eyb4fzoq/file/
                width: 128
                height: 64
                size: 438
                caption: The salt flats
                shown: false
                pins: []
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
                game_version: null
                role: mc
                invite_code: G8J6MJ6V
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 66
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
                - id: 0hgdt1xwjeg85v2uym70
                  name: Dez
                - id: 0hgdt1xx2owgysxu37vq
                  name: Doc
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
  /api/v1/campaigns/{id}/making/:
    put:
      operationId: putMaking
      summary: Show the table which step of making a character you are at
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - building
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakingBody'
            example:
              step: Moves
              playbook: driver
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
                - id: 0hgdt1xyhm8s7idmkc58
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
                  group: basic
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
                  text: 'Roll this to hurt someone who isn’t fighting: they haven’t
                    seen you, aren’t ready, or can’t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  group: basic
                  stat: hard
                  counter: ''
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - vehicle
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
      description: '`data.mentions` lists the members whom it alerts. Of a hidden
        cast member, it shows only the name.'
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
      - posts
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
                seq: 66
                kind: note
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: Tum Tum saw her go.
                visibility: mc
                undone: false
                data:
                  mentions:
                  - 0hgdt1xuadsmarhxo5lc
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
  /api/v1/campaigns/{id}/notes/{seq}/:
    patch:
      operationId: patchOneNote
      description: The old words are not kept, its readers stay the same, and it gains
        `data.corrected_at`.
      summary: Correct a note of your own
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
      - posts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCorrectionBody'
            example:
              text: The convoy comes on **Friday**.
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
                seq: 65
                kind: note
                at: '2026-03-05T19:30:00Z'
                actor: Ana
                session: 0hgdt1xuhbszfnd6m9b7
                text: The convoy comes on **Friday**.
                visibility: table
                undone: false
                data:
                  mentions: []
                  corrected_at: '2026-03-05T19:30:00Z'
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
                - id: 0hgdt1xvjwowyg84zuox
                  kind: vehicle
                  name: The tanker
                  description: ''
                  portrait: null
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
                  tags: []
                  values: {}
                  block: ''
                  injuries: []
                  debilities: []
                  mc_notes: ''
                - id: 0hgdt1xvmzs69n7vl0eu
                  kind: npc
                  name: Sniper
                  description: ''
                  portrait: null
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
                  tags: []
                  values: {}
                  block: ''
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
                portrait: null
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
                tags: []
                values: {}
                block: ''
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
  /api/v1/campaigns/{id}/npcs/quick/:
    post:
      operationId: postQuickNpc
      summary: Add an NPC with a name from the game's list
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
      - desk
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickNpcBody'
            example:
              met_by: 0hgdt1xuivcpojlatqpd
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
                id: 0hgdt6wg45ctjfpprhxg
                kind: npc
                name: Borax
                description: ''
                portrait: null
                shown: true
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
                tags: []
                values: {}
                block: ''
                injuries: []
                debilities: []
                mc_notes: null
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
                - id: 0hgdt1xwbooo7e7ppb45
                  event: 35
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-sitch
                  dice:
                  - 3
                  - 4
                  keep: ''
                  typed: true
                  modifiers:
                  - label: sharp
                    value: 1
                  total: 8
                  tier: 7-9
                  result: One question for the MC.
                  visibility: table
                  open: true
                  undone: false
                  revisions: []
                - id: 0hgdt1xx15c23he6rk5y
                  event: 42
                  character: 0hgdt1xwn9c1jk8dn1gp
                  move: road-war-driver
                  dice:
                  - 5
                  - 5
                  keep: ''
                  typed: true
                  modifiers:
                  - label: cool
                    value: 0
                  total: 10
                  tier: 10+
                  result: Three points to spend, less 1 if driving cautiously.
                  visibility: table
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
  /api/v1/campaigns/{id}/order/:
    put:
      operationId: putListOrder
      summary: Put the cast, the threats or the pages in order
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - order
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListOrderBody'
            example:
              of: threats
              ids:
              - 0hgdt1xvtxsnk654u9f7
              - 0hgdt1xvpb4ma1ic15h2
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
              example:
                ids:
                - 0hgdt1xvtxsnk654u9f7
                - 0hgdt1xvpb4ma1ic15h2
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
                - id: 0hgdt1xvse82kxhlyrrp
                  title: Places
                  text: '- The hold'
                  shown: true
                  images:
                  - 0hgdt1xvykgq4e4oxml8
                  to: []
                  read_only: false
                - id: 0hgdt1xvx0w8005snf8a
                  title: Places
                  text: '- The hold'
                  shown: false
                  images: []
                  to: []
                  read_only: false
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
                images: []
                to: []
                read_only: false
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
                game_version: null
                role: player
                invite_code: null
                member: 0hgdt1xubxcnfnx7fl9t
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 66
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
      - playbooks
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
                - id: 0hgdt1xvid4tu3oqghop
                  name: Quarantine
                  stat_lines:
                  - - 2
                    - 0
                    - 0
                    - 1
                    - -1
                  based_on: ''
                  summary: ''
                  text: ''
                  moves: []
                  given: []
                  picks: 0
                  special: ''
                  barter: 0
                  blocks: []
                  hx_questions: []
                  hx_rest: 1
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
      - playbooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlaybookBody'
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
                id: 0hgdt6wg45cf7fimmtmq
                name: Waterbearer
                stat_lines:
                - - 2
                  - -1
                  - 1
                  - 1
                  - 0
                based_on: ''
                summary: ''
                text: ''
                moves: []
                given: []
                picks: 0
                special: ''
                barter: 0
                blocks: []
                hx_questions: []
                hx_rest: 1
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
                - id: 0hgdt1xw7ts6zxmgkvup
                  kind: choose
                  state: open
                  character: null
                  event: 33
                  text: 'Insight: Keeler seeks insight. What is the best course?'
                  options:
                  - key: course
                    label: Name the course
                  min: 1
                  max: 1
                  fields: []
                  text_label: ''
                  rolls: false
                - id: 0hgdt1xwcgg09glm9tmj
                  kind: read-a-sitch
                  state: open
                  character: 0hgdt1xuivcpojlatqpd
                  event: 35
                  text: Keeler reads the sitch. Ask the MC 1 of these.
                  options:
                  - key: route
                    label: How do I get out, in or past most easily?
                  - key: vulnerable
                    label: Whom could I most easily hurt?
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
  /api/v1/campaigns/{id}/read/:
    put:
      operationId: putRead
      description: A marker never goes back. Nobody else can see it.
      summary: Mark how far you have read
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - unread
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadBody'
            example:
              seq: 12
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Read'
              example:
                seq: 11
                summary: 0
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
                game_version: null
                role: mc
                invite_code: QCFKGZZD
                member: 0hgdt1xuadsmarhxo5lc
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 65
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
  /api/v1/campaigns/{id}/search/:
    get:
      operationId: getSearch
      summary: Search all that you may see of a campaign
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: kind
        schema:
          enum:
          - character
          - cast
          - faction
          - threat
          - clock
          - page
          - session
          - move
          - log
          - ''
          type: string
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 999
          minimum: 0
        description: How many results to pass over.
      - in: query
        name: q
        schema:
          type: string
          maxLength: 200
        description: Words that must all appear, whatever their case and accents.
      tags:
      - search
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SearchResultList'
              example:
                results:
                - kind: move
                  title: Daredevil
                  excerpt: It is the ones who brake that get hit. You have +1 armor
                    while you are heading straight into danger, and so does a gang
                    or a convoy that you are leading.
                  matches:
                  - - 125
                    - 131
                  url: http://testserver/campaigns/0hgdt1xu8u8l2fsgrgar/rulebook/#ruling-driver-daredevil
                - kind: log
                  title: '#65 · Ana'
                  excerpt: The convoy comes on Thursday.
                  matches:
                  - - 4
                    - 10
                  url: http://testserver/campaigns/0hgdt1xu8u8l2fsgrgar/history/65/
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
  /api/v1/campaigns/{id}/ships/:
    get:
      operationId: getShips
      summary: List the crew's ships
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - ships
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShipList'
              example:
                results:
                - id: 0hgdt1xy7l4gr1dxtfiw
                  name: Long Haul
                  armor: 0
                  sections:
                  - name: Helm
                    text: Flight controls, sensors and comms.
                    keepers: []
                    breakages: []
                  - name: Engines
                    text: Power, thrust and the jump drive.
                    keepers: []
                    breakages: []
                  breakages: []
                  malfunctions: []
                  cargo:
                  - id: 0hgdt1xy94ol2boujojn
                    name: Seed grain
                    cargo_class: 1
                    origin: Ceres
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
  /api/v1/campaigns/{id}/shown-image/:
    post:
      operationId: postShowing
      description: It opens on every screen and the TV, in place of any other. Everyone
        can see it until it is put away.
      summary: Show the table a picture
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
      - uses
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChosenImageBody'
            example:
              image: 0hgdt1xvykgq4e4oxml8
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Image'
              example:
                id: 0hgdt1xvykgq4e4oxml8
                url: http://testserver/api/v1/images/0hgdt1xvykgq4e4oxml8/file/
                width: 128
                height: 64
                size: 438
                caption: The salt flats
                shown: true
                pins:
                - target: 0hgdt1xvjwowyg84zuox
                  name: The tanker
                  x: 0.4
                  y: 0.7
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
      operationId: deleteShowing
      summary: Put away the picture that is being shown
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - uses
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
  /api/v1/campaigns/{id}/specials/:
    get:
      operationId: getProposals
      summary: List the specials proposed by you or to you
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - specials
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProposalList'
              example:
                results:
                - id: 0hgdt1xx9mwey71zk3hw
                  character: 0hgdt1xuo9syk2rz95rn
                  partner: 0hgdt1xuivcpojlatqpd
                  declined: false
                - id: 0hgdt1xxaeoeagvkkxlz
                  character: 0hgdt1xwjeg85v2uym70
                  partner: 0hgdt1xuo9syk2rz95rn
                  declined: false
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
  /api/v1/campaigns/{id}/spectators/:
    get:
      operationId: getSpectators
      summary: List a campaign's spectator links
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - spectators
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpectatorList'
              example:
                results:
                - id: 0hgdt1xw1nkvmxetrsug
                  name: The TV in the den
                  created_at: '2026-03-05T19:30:00Z'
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
      operationId: postSpectators
      summary: Make a link and a token for spectators
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - spectators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpectatorBody'
            example:
              name: Thursday’s stream
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewSpectator'
              example:
                id: 0hgdt6wg45c06j0wu1ha
                name: Thursday’s stream
                created_at: '2026-03-05T19:30:00Z'
                url: http://testserver/watch/5f97a133269ade6df84c447d4953353c/
                overlay_url: http://testserver/watch/5f97a133269ade6df84c447d4953353c/overlay/
                token: tenplus_2GsZ12VkI5l2bhxjC3RhSIL6FrWRxz07Q8F3PJigynQ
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

                id: 65
                data: {"seq": 65, "kind": "note", "at": "2026-03-05T19:30:00Z", "actor": "Ana", "session": "0hgdt1xuhbszfnd6m9b7", "text": "The convoy comes on Thursday.", "visibility": "table", "undone": false, "data": {"mentions": [], "changes": []}}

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
                - id: 0hgdt1xvpb4ma1ic15h2
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: true
                  type: ''
                  in_play: true
                  ring: ''
                  direction: ''
                  heading: ''
                  members: []
                  links: []
                  moves: []
                  clocks:
                  - id: 0hgdt1xvquo6cql3espa
                    threat: 0hgdt1xvpb4ma1ic15h2
                    name: The well runs dry
                    segments: 6
                    filled: 0
                    time: '0'
                    labels: []
                    shown: true
                  mc_notes: ''
                - id: 0hgdt1xvtxsnk654u9f7
                  name: The Thirst
                  kind: affliction
                  impulse: To linger
                  description: ''
                  cast: ''
                  stakes: ''
                  shown: false
                  type: ''
                  in_play: true
                  ring: ''
                  direction: ''
                  heading: ''
                  members: []
                  links: []
                  moves: []
                  clocks:
                  - id: 0hgdt1xvvhcgqkyardt6
                    threat: 0hgdt1xvtxsnk654u9f7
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
                type: ''
                in_play: true
                ring: ''
                direction: ''
                heading: ''
                members: []
                links: []
                moves: []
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
  /api/v1/campaigns/{id}/unused-images/:
    delete:
      operationId: deleteUnusedImages
      description: For an MC, all of the campaign's. For a player, those that they
        uploaded. It can't be undone.
      summary: Delete the pictures that are not in use
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - images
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
                text: 'Roll this to hurt someone who isn’t fighting: they haven’t
                  seen you, aren’t ready, or can’t resist. If they are ready for you,
                  that is a battle.'
                rolls: stat
                group: basic
                stat: hard
                counter: ''
                target:
                  label: On whom
                  kinds:
                  - character
                  - cast
                  - vehicle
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
                game:
                  type: object
                  description: Its game's file, unless that is built in.
                sessions:
                  type: array
                  items:
                    type: object
                images:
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
                cargo:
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
                threat_members:
                  type: array
                  items:
                    type: object
                threat_links:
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
                orders:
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
                game_version: null
                role: mc
                invite_code: 5SC7SGZC
                member: 0hgdt6wg6go7607jkust
                session: null
                seq: 0
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
                game_version: null
                role: player
                invite_code: null
                member: 0hgdt1xubxcnfnx7fl9t
                session: 0hgdt1xuhbszfnd6m9b7
                seq: 65
                typed_dice: true
                lifestyle: true
                specials: true
                blind_battles: true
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
  /api/v1/cargo/{id}/:
    patch:
      operationId: patchCargo
      summary: Edit cargo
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
              $ref: '#/components/schemas/PatchedCargoBody'
            example:
              cargo_class: 2
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cargo'
              example:
                id: 0hgdt1xy94ol2boujojn
                name: Seed grain
                cargo_class: 2
                origin: Ceres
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
      operationId: deleteCargo
      summary: Remove cargo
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
                  portrait: null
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
                  ticks: {}
                  advanced: []
                  trigger: ''
                  trigger_met_in: ''
                  armor: 0
                  harm: 6
                  stabilized: false
                  forward: 0
                  ongoing: 0
                  barter: 4
                  holds:
                  - id: 0hgdt1xwa546ori93gsz
                    character: 0hgdt1xuivcpojlatqpd
                    move: read-a-person
                    subject: Rolfball
                    amount: 3
                    options:
                    - key: truth
                      label: Are they being honest?
                    - key: feeling
                      label: What feeling is under the surface?
                    for_mc: false
                  answers: []
                  toughness: false
                  injuries: []
                  debilities: []
                  data_points: []
                  debts:
                  - faction: 0hgdt1xvgtkrv0u1sgi3
                    name: The Water Guild
                    value: 1
                  promises: []
                  built: false
                  known_moves:
                  - key: merciless
                    name: Merciless
                  values:
                    kit-stock: 2
                    kit-capacity: 6
                  blocks:
                  - key: kit
                    block: kit
                    name: Kit
                    unsettled: []
                    by_hand: []
                  temporary_rules:
                  - key: insight
                    name: Insight
                    text: +1 if following the course that insight gave
                    endings:
                    - key: failed
                      label: I followed it, and it failed
                  custom_moves:
                  - key: 0hgdt1xxkfse0nb1jm5b
                    name: Light Sleeper
                  gear:
                  - id: 0hgdt1xxe9kyple4qw96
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
                  - id: 0hgdt1xxiw8yc4h8m8c0
                    name: Rounds
                    value: 6
                  owns:
                  - id: 0hgdt1xvjwowyg84zuox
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
                  portrait: null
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
                  ticks: {}
                  advanced: []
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
                  - faction: 0hgdt1xvgtkrv0u1sgi3
                    name: The Water Guild
                    value: 0
                  promises: []
                  built: false
                  known_moves: []
                  values: {}
                  blocks: []
                  temporary_rules: []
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 1
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
  /api/v1/characters/{id}/blocks/:
    post:
      operationId: postBlocks
      summary: Add a block to a sheet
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
      - blocks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlockBody'
            example:
              block: vehicle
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
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                  vehicle-name: ''
                  vehicle-frame: ''
                  vehicle-options: []
                  vehicle-strengths: []
                  vehicle-looks: []
                  vehicle-weaknesses: []
                  vehicle-speed: 0
                  vehicle-handling: 0
                  vehicle-massive: 0
                  vehicle-armor: 0
                  vehicle-tags: []
                  vehicle-picks: 2
                  vehicle-outrider: false
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                - key: vehicle
                  block: vehicle
                  name: Vehicle
                  unsettled:
                  - name: Frame
                    missing: 1
                    excess: 0
                  - name: Battle options
                    missing: 2
                    excess: 0
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
                  name: The tanker
                - id: 0hgdt6wg4x4lk53r2slr
                  name: Keeler’s vehicle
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
  /api/v1/characters/{id}/blocks/{key}/:
    delete:
      operationId: deleteOneBlock
      summary: Remove a block, with its cast members and gear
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
      - blocks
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
                id: 0hgdt1xwe00xpx9oj8w3
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Barbecue
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                portrait: null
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
                ticks: {}
                advanced: []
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
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 0
                promises: []
                built: false
                known_moves: []
                values: {}
                blocks: []
                temporary_rules: []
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
  /api/v1/characters/{id}/bring-up-to-date/:
    post:
      operationId: postBringUpToDate
      summary: Give a character who is not built their playbook's moves and blocks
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
      - building
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpToDateBody'
            example:
              moves:
              - battle-hardened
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: true
                known_moves:
                - key: merciless
                  name: Merciless
                - key: battle-hardened
                  name: Battle-Hardened
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
              faction: 0hgdt1xvgtkrv0u1sgi3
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 2
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
              faction: 0hgdt1xvgtkrv0u1sgi3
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
                event: 66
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                    short_name: ''
                    summary: Nobody creeps up on your camp
                    text: ''
                    group: basic
                    rolls: nothing
                    stat: ''
                    stat_against_pc: ''
                    counter: ''
                    field: ''
                    modifier: 0
                    cost: null
                    target:
                      label: On whom
                      kinds:
                      - character
                      - cast
                      - machine
                      - name
                      required: false
                      expected: false
                      otherwise: ''
                      joint: 'on'
                      harm: null
                    subject:
                      label: Anything to add?
                      required: false
                    moment: ''
                    results: {}
                    advanced: {}
                    options: []
                    hold:
                      options: []
                      asks_subject: false
                      subject_may_spend: false
                      lapses: false
                    gains: []
                    rules: []
                    secret: false
                    hold_options: []
                    swap_move: ''
                    swap_stat: ''
                    based_on: ''
                    inherited: {}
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
                    for_mc: false
                    only: []
                    secret: false
                  gear:
                  - item: ''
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
                  - name: Rounds
                    value: 6
                  injuries: []
                  debilities: []
                  data_points: []
                  built: false
                  known_moves:
                  - key: merciless
                    name: Merciless
                    stats: {}
                    blocks: []
                  blocks:
                    kit: kit
                  values:
                    kit-stock: 2
                  advanced: []
                  ticks: {}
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
  /api/v1/characters/{id}/gear/order/:
    put:
      operationId: putGearOrder
      summary: Put a character's gear in order
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - order
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewOrderBody'
            example:
              ids:
              - 0hgdt1xxe9kyple4qw96
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
              example:
                ids:
                - 0hgdt1xxe9kyple4qw96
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
  /api/v1/characters/{id}/gigs/:
    post:
      operationId: postGigs
      summary: Work a gig, for barter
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
      - gigs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GigBody'
            example:
              gig: Guard a convoy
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 7
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 5
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
  /api/v1/characters/{id}/hx-round/:
    post:
      operationId: postHxRound
      summary: Set Hx from the playbook's questions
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
      - hx round
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HxRoundBody'
            example:
              answers:
              - []
              - - 0hgdt1xul6o5ibz7qnc7
              - []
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
                portrait: null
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
                  value: -1
                experience: 0
                improvements: []
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
  /api/v1/characters/{id}/hx-round/questions/:
    post:
      operationId: postHxQuestions
      summary: Put an Hx question to the table, for volunteers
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
      - hx round
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HxQuestionBody'
            example:
              question: 1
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
  /api/v1/characters/{id}/improve/:
    post:
      operationId: postImprovements
      summary: Take an improvement from the playbook's list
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
      - improvements
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImproveBody'
            example:
              choice: move
              picks:
              - healing-touch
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
                id: 0hgdt1xx2owgysxu37vq
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Doc
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                portrait: null
                former_player: ''
                status: active
                playbook: angel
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
                improvements:
                - A new move, Healing Touch
                ticks:
                  own: 1
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 0
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 2
                holds: []
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 0
                promises: []
                built: true
                known_moves:
                - key: sixth-sense
                  name: Sixth Sense
                - key: healing-touch
                  name: Healing Touch
                values:
                  kit-stock: 6
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules: []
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
  /api/v1/characters/{id}/known-moves/:
    post:
      operationId: postKnownMoves
      summary: Learn a move, with what it brings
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
      - known moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnownMoveBody'
            example:
              move: bloodcrazed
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
                id: 0hgdt1xuivcpojlatqpd
                campaign: 0hgdt1xu8u8l2fsgrgar
                name: Keeler
                player:
                  id: 0hgdt1xubxcnfnx7fl9t
                  name: Ana
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                - key: bloodcrazed
                  name: Bloodcrazed
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
                  name: The tanker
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
  /api/v1/characters/{id}/known-moves/{key}/:
    delete:
      operationId: deleteOneKnownMove
      summary: Lose a move, with the stats and blocks that it gave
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
      - known moves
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
                  group: basic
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
                  text: 'Roll this to hurt someone who isn’t fighting: they haven’t
                    seen you, aren’t ready, or can’t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  group: basic
                  stat: hard
                  counter: ''
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - vehicle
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
  /api/v1/characters/{id}/ready-made-gear/:
    post:
      operationId: postReadyMadeGear
      summary: Add ready-made gear, with its rules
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
              $ref: '#/components/schemas/ReadyMadeBody'
            example:
              item: sawed-off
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
                id: 0hgdt6wg45cl0m7cg9g3
                name: Sawed-off
                harm: 3
                armor: null
                worn: false
                ranges:
                - close
                tags:
                - reload
                - messy
                asset_class: null
                note: Two barrels, cut to fit under a coat.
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                event: 66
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
              weapon: 0hgdt1xxe9kyple4qw96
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
                event: 66
                character: 0hgdt1xuivcpojlatqpd
                move: go-aggro
                dice:
                - 3
                - 4
                keep: ''
                typed: false
                modifiers:
                - label: hard
                  value: 2
                total: 9
                tier: 7-9
                result: They can give in or take what was threatened, but there is
                  also room to fight or run.
                visibility: table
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
  /api/v1/characters/{id}/specials/:
    post:
      operationId: postPropose
      summary: Propose a special to another player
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
      - specials
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalBody'
            example:
              partner: 0hgdt1xul6o5ibz7qnc7
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Proposal'
              example:
                id: 0hgdt6wg45c3ewxqgb2x
                character: 0hgdt1xuivcpojlatqpd
                partner: 0hgdt1xul6o5ibz7qnc7
                declined: false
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
  /api/v1/characters/{id}/temporary-rules/{key}/end/:
    post:
      operationId: postEndRule
      summary: End a temporary rule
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
      - known moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndRuleBody'
            example:
              choice: failed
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules: []
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                id: 0hgdt1xy61k830jbf08v
                campaign: 0hgdt1xuv7s4gu5qzu6k
                name: Ysolde
                player:
                  id: 0hgdt1xv1e09p5xfxnry
                  name: Ana
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: We find what was lost
                trigger_met_in: 0hgdt1xyfawqq34q39pl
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
                - id: 0hgdt1xyao8cu00s4pjv
                  severity: major
                  note: A burnt shoulder
                debilities:
                - id: 0hgdt1xyc7sxo6cdlu6a
                  note: Deaf in one ear
                  major: false
                  stabilized: false
                data_points:
                - id: 0hgdt1xydrc9h2h9adq0
                  subject: The derelict
                debts: []
                promises: []
                built: false
                known_moves: []
                values: {}
                blocks: []
                temporary_rules: []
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 4
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 2
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
  /api/v1/characters/{id}/values/{key}/buy/:
    post:
      operationId: postBuy
      summary: Pay a field's price for more of it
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
      - blocks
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
                portrait: null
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
                ticks: {}
                advanced: []
                trigger: ''
                trigger_met_in: ''
                armor: 0
                harm: 6
                stabilized: false
                forward: 0
                ongoing: 0
                barter: 3
                holds:
                - id: 0hgdt1xwa546ori93gsz
                  character: 0hgdt1xuivcpojlatqpd
                  move: read-a-person
                  subject: Rolfball
                  amount: 3
                  options:
                  - key: truth
                    label: Are they being honest?
                  - key: feeling
                    label: What feeling is under the surface?
                  for_mc: false
                answers: []
                toughness: false
                injuries: []
                debilities: []
                data_points: []
                debts:
                - faction: 0hgdt1xvgtkrv0u1sgi3
                  name: The Water Guild
                  value: 1
                promises: []
                built: false
                known_moves:
                - key: merciless
                  name: Merciless
                values:
                  kit-stock: 4
                  kit-capacity: 6
                blocks:
                - key: kit
                  block: kit
                  name: Kit
                  unsettled: []
                  by_hand: []
                temporary_rules:
                - key: insight
                  name: Insight
                  text: +1 if following the course that insight gave
                  endings:
                  - key: failed
                    label: I followed it, and it failed
                custom_moves:
                - key: 0hgdt1xxkfse0nb1jm5b
                  name: Light Sleeper
                gear:
                - id: 0hgdt1xxe9kyple4qw96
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
                - id: 0hgdt1xxiw8yc4h8m8c0
                  name: Rounds
                  value: 6
                owns:
                - id: 0hgdt1xvjwowyg84zuox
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
                id: 0hgdt1xvquo6cql3espa
                threat: 0hgdt1xvpb4ma1ic15h2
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
                id: 0hgdt1xvquo6cql3espa
                threat: 0hgdt1xvpb4ma1ic15h2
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
                id: 0hgdt1xxiw8yc4h8m8c0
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
      - custom moves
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
                key: 0hgdt1xxkfse0nb1jm5b
                character: 0hgdt1xuivcpojlatqpd
                playbook: ''
                replaces: ''
                name: Light Sleeper
                short_name: ''
                summary: Nobody creeps up on your camp
                text: When you sleep outdoors, you wake before anyone reaches you.
                group: basic
                rolls: nothing
                stat: ''
                stat_against_pc: ''
                counter: ''
                field: ''
                modifier: 0
                cost: null
                target:
                  label: On whom
                  kinds:
                  - character
                  - cast
                  - machine
                  - name
                  required: false
                  expected: false
                  otherwise: ''
                  joint: 'on'
                  harm: null
                subject:
                  label: Anything to add?
                  required: false
                moment: ''
                results: {}
                advanced: {}
                options: []
                hold:
                  options: []
                  asks_subject: false
                  subject_may_spend: false
                  lapses: false
                gains: []
                rules: []
                secret: false
                hold_options: []
                swap_move: ''
                swap_stat: ''
                based_on: ''
                inherited: {}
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
      - custom moves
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
                id: 0hgdt1xydrc9h2h9adq0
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
                id: 0hgdt1xyc7sxo6cdlu6a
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
              $ref: '#/components/schemas/PatchedEditFactionBody'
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
                id: 0hgdt1xvgtkrv0u1sgi3
                name: The Water Guild
                description: They own the pumps now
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
  /api/v1/game-drafts/:
    get:
      operationId: getDrafts
      summary: List your drafts of games
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DraftList'
              example:
                results:
                - id: 0hgdt1xvg1sb28pxty32
                  name: High Tide
                  game: null
                  last_edit: Added the playbook Pilot.
                  edited_at: '2026-03-05T19:30:00Z'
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
      operationId: postDrafts
      summary: 'Start a draft: a blank game, a copy, or the next version of your own'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraftBody'
            example:
              name: Low Tide
              stats:
              - Grit
              - Wits
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
              example:
                id: 0hgdt6wg45ckflr3t6ip
                name: Low Tide
                game: null
                last_edit: ''
                edited_at: '2026-03-05T19:30:00Z'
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
  /api/v1/game-drafts/{id}/:
    get:
      operationId: getOneDraft
      summary: Read a draft
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeDraft'
              example:
                id: 0hgdt1xvg1sb28pxty32
                name: High Tide
                game: null
                last_edit: Added the playbook Pilot.
                edited_at: '2026-03-05T19:30:00Z'
                document:
                  format: 1
                  name: High Tide
                  authors: ''
                  pitch: ''
                  master: MC
                  modules:
                  - playbooks
                  sheet:
                  - stats
                  - in_hand
                  - gear
                  - owned
                  - notes
                  cast_kinds:
                  - npc
                  dice:
                  - 6
                  - 6
                  tiers:
                  - key: 6-
                    name: Miss
                    phrase: a miss
                    adverse_name: Light
                    tone: bad
                    result: The next move is the {master}’s.
                  - key: 7-9
                    adverse_name: Rough
                    tone: mixed
                    result: A weak hit.
                  stats:
                  - key: grit
                    label: Grit
                    summary: ''
                  - key: wits
                    label: Wits
                    summary: ''
                  playbooks:
                  - key: pilot
                    name: Pilot
                    improvements:
                    - key: stat:grit
                      label: +1 Grit
                    - key: stat:wits
                      label: +1 Wits
                  moves:
                  - key: wade-in
                    name: Wade In
                    rolls: stat
                    stat: grit
                  - key: stat-roll
                    name: Stat Roll
                    summary: Roll any stat, with no move attached
                    text: For the times when the table wants dice and no move fits.
                      Pick a stat, roll, and agree on what it means.
                    rolls: any-stat
                    subject:
                      label: What for?
                    outcomes:
                      10+:
                        text: A strong hit.
                      7-9:
                        text: A weak hit.
                    advanced: {}
                  fields:
                  - key: salt
                    label: Salt
                    type: track
                    max: 5
                  prompts:
                    choose:
                      text: '{move}: {question}'
                      says: '{chooser} chooses for {move}:'
                      topic: '{character}’s choice for {move}'
                    pick:
                      text: '{move}: {question}'
                      says: '{chooser} picks for {move}:'
                      topic: '{character}’s choice for {move}'
                    session-move:
                      text: Roll {move} for {character}.
                      options:
                      - key: roll
                        label: Roll
                      - key: skip
                        label: Skip
                        says: '{character} skips {move} this session.'
                      topic: '{character}’s roll for {move}'
                      rolls: true
                      priority: routine
                      moment: session-start
                    answer-question:
                      text: '{asker} asks{regarding}: “{question}”'
                      text_label: Your answer
                      says: '{asker} asked{regarding}: “{question}” {answerer} answers.'
                      topic: '{asker}’s question'
                      recap: questions
                    question-roller:
                      text: '{move}: what do you ask {roller}?'
                      fields:
                      - key: first
                        label: First question
                        type: text
                        default: ''
                      - key: second
                        label: Second question
                        type: text
                        default: ''
                      says: The {master} has questions for {roller}.
                      topic: the questions for {roller}
                    roll-request:
                      text: '{asker} asks {character} to roll {move}{at}{quote}'
                      options:
                      - key: roll
                        label: Roll
                      fields:
                      - key: modifier
                        label: Modifier
                        type: number
                        default: 0
                        min: -10
                        max: 10
                      - key: use_forward
                        label: Use forward
                        type: choice
                        default: 'yes'
                        choices:
                        - 'yes'
                        - 'no'
                      dismiss_label: Never mind
                      topic: '{character}’s roll for {move}'
                      rolls: true
                      priority: urgent
                    debt-called:
                      text: '{faction} calls in a Debt from {character}{quote}'
                      options:
                      - key: accept
                        label: Accept
                        says: '{character} agrees to do what {faction} asks{quote}
                          The Debt stands until it is done.'
                      - key: refuse
                        label: Refuse (+1 Debt)
                        says: '{character} turns {faction} down.'
                      text_label: Anything to say?
                      topic: '{faction}’s call on {character}'
                      recap: promises
                      recap_omits:
                      - refuse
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
      operationId: patchOneDraft
      summary: Change a draft's name, dice or experience
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDraftSettingsBody'
            example:
              dice: 2d8
              experience:
                on_miss: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed experience.
                key: ''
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
      operationId: deleteOneDraft
      summary: Discard a draft
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - drafts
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
  /api/v1/game-drafts/{id}/fields/:
    post:
      operationId: postDraftFields
      summary: Add a field to a draft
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFieldBody'
            example:
              label: Troubles
              type: ticks
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Added the field Troubles.
                key: troubles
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
  /api/v1/game-drafts/{id}/fields/{key}/:
    patch:
      operationId: patchOneDraftField
      summary: Change a draft's field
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFieldBody'
            example:
              max: 6
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed the field Salt.
                key: ''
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
      operationId: deleteOneDraftField
      summary: Remove a draft's field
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Removed the field Salt.
                key: ''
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
  /api/v1/game-drafts/{id}/modules/{key}/:
    put:
      operationId: putOneDraftModule
      summary: Switch a draft's module on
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Switched on Debt.
                key: ''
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
      operationId: deleteOneDraftModule
      summary: Switch a draft's module off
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Switched off playbooks. With it went the playbook Pilot.
                key: ''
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
  /api/v1/game-drafts/{id}/moves/:
    post:
      operationId: postDraftMoves
      summary: Add a move to a draft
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraftMoveBody'
            example:
              name: Read the Sands
              playbook: pilot
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Added the move Read the Sands.
                key: read-the-sands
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
  /api/v1/game-drafts/{id}/moves/{key}/:
    patch:
      operationId: patchOneDraftMove
      summary: Change a draft's move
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDraftMoveBody'
            example:
              results:
                10+:
                  text: Across.
                  forward: 1
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed the move Wade In.
                key: ''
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
      operationId: deleteOneDraftMove
      summary: Remove a draft's move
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Removed the move Wade In.
                key: ''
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
  /api/v1/game-drafts/{id}/order/:
    post:
      operationId: postDraftOrder
      summary: Reorder one of a draft's lists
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrderBody'
            example:
              parts: stats
              key: wits
              to: grit
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Moved Wits.
                key: ''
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
  /api/v1/game-drafts/{id}/playbooks/:
    post:
      operationId: postDraftPlaybooks
      summary: Add a playbook to a draft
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraftPlaybookBody'
            example:
              name: Cockler
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Added the playbook Cockler.
                key: cockler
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
  /api/v1/game-drafts/{id}/playbooks/{key}/:
    patch:
      operationId: patchOneDraftPlaybook
      summary: Change a draft's playbook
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDraftPlaybookBody'
            example:
              stat_lines:
              - - 2
                - -1
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed the playbook Pilot.
                key: ''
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
      operationId: deleteOneDraftPlaybook
      summary: Remove a draft's playbook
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Removed the playbook Pilot. Its moves are still under Moves.
                key: ''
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
  /api/v1/game-drafts/{id}/publish/:
    post:
      operationId: postPublishDraft
      summary: Publish a draft as its game's newest version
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
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PublishBody'
            example:
              overwrite: false
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Published'
              example:
                key: high-tide-gpb1r8ss
                version: 1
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
  /api/v1/game-drafts/{id}/stats/:
    post:
      operationId: postDraftStats
      summary: Add a stat to a draft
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStatBody'
            example:
              label: Luck
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Added the stat Luck.
                key: luck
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
  /api/v1/game-drafts/{id}/stats/{key}/:
    patch:
      operationId: patchOneDraftStat
      summary: Change a draft's stat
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedStatBody'
            example:
              summary: Rows all night
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed the stats’ words.
                key: ''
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
      operationId: deleteOneDraftStat
      summary: Remove a draft's stat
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Removed the stat Wits.
                key: ''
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
  /api/v1/game-drafts/{id}/tiers/:
    post:
      operationId: postDraftTiers
      summary: Add a tier to a draft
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTierBody'
            example:
              start: 13
              name: Dry-shod
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Added a tier from 13.
                key: ''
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
    patch:
      operationId: patchDraftTiers
      summary: Say where a draft's tiers start
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTierStartsBody'
            example:
              starts:
              - 8
              - 11
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed where the tiers start.
                key: ''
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
  /api/v1/game-drafts/{id}/tiers/{key}/:
    patch:
      operationId: patchOneDraftTier
      summary: Change a draft's tier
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
      - parts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTierBody'
            example:
              name: Wet
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Changed the tiers’ words.
                key: ''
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
      operationId: deleteOneDraftTier
      summary: Remove a draft's tier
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
      - parts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edit'
              example:
                says: Removed the tier 7–9.
                key: ''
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
  /api/v1/game-drafts/{id}/undo/:
    post:
      operationId: postUndoDraft
      summary: Undo a draft's latest edit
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
      - drafts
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
      summary: List the built-in games, yours, and those of your campaigns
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
                  edition: 'The playtest draft: a fight is played in rounds, with
                    points spent blind.'
                  authors: D. Vincent Baker and Meguey Baker
                  master: MC
                  dice:
                  - 6
                  - 6
                  tiers:
                  - key: 6-
                    name: Miss
                  - key: 7-9
                    name: ''
                  stats:
                  - key: cool
                    label: cool
                    summary: Steady when it counts
                  - key: hard
                    label: hard
                    summary: Willing and able to hurt
                  stat_range:
                  - -3
                  - 3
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
                    summary: The only medic for miles, with never enough in the bag
                    moves:
                    - sixth-sense
                    - infirmary
                    - professional-compassion
                    - battlefield-grace
                    - healing-touch
                    - touched-by-death
                    given: []
                    picks: 2
                    move_lists: []
                    sheet_fields: []
                    gear:
                    - key: weapon
                      label: A weapon
                      options:
                      - revolver
                      - 9mm
                      - big-knife
                      - sawed-off
                      - stun-gun
                      count: 1
                      optional: false
                    - key: outfit
                      label: What you wear
                      options:
                      - plain-clothes
                      - dust-wraps
                      - salvaged-finery
                      - patched-leathers
                      - quilted-coat
                      - firefighters-jacket
                      count: 1
                      optional: false
                    barter: 2
                    names:
                    - Alder
                    - Catgut
                    - Clove
                    - Ether
                    - Fennel
                    - Gauze
                    - Hollis
                    - Iodine
                    - Lint
                    - Marrow
                    - Nightshift
                    - Osei
                    - Poppy
                    - Saline
                    - Tansy
                    - Yarrow
                    looks:
                    - label: Face
                      options:
                      - a face that gives no bad news
                      - a mask’s tan line
                      - a chewed lower lip
                      - a scar you stitched yourself
                      - gray before your time
                      - a bedside smile
                      - pockmarks from the last plague
                    - label: Eyes
                      options:
                      - eyes three nights awake
                      - eyes that look for the wound
                      - eyes past being shocked
                      - one cracked lens
                      - eyes that still hope
                      - a slow, level gaze
                      - crow’s feet from close work
                    special: angel-special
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
                    summary: Gorgeous, unshakable, and the reason that the fight started
                    moves:
                    - dangerous-and-sexy
                    - ice-cold
                    - merciless
                    - visions-of-death
                    - perfect-instincts
                    - impossible-reflexes
                    given: []
                    picks: 2
                    move_lists: []
                    sheet_fields: []
                    gear:
                    - key: outfit
                      label: What you wear
                      options:
                      - plain-clothes
                      - dust-wraps
                      - salvaged-finery
                      - patched-leathers
                      - quilted-coat
                      - firefighters-jacket
                      - scrap-plate
                      - riot-gear
                      - tread-mail
                      count: 1
                      optional: false
                    barter: 4
                    names:
                    - Arsenic
                    - Bijou
                    - Cutlass
                    - Dahlia
                    - Encore
                    - Flint
                    - Halo
                    - Isolde
                    - Jinx
                    - Lacquer
                    - Mink
                    - Nocturne
                    - Quill
                    - Sable
                    - Tango
                    - Vesper
                    looks:
                    - label: Face
                      options:
                      - a face off an old billboard
                      - one perfect scar
                      - a smile that arrives late
                      - cheekbones like a warning
                      - war paint, freshly done
                      - a look of mild boredom
                      - a face that nobody has hit yet
                    - label: Eyes
                      options:
                      - eyes that never blink first
                      - a stripe of soot across the eyes
                      - eyes of two colors
                      - half-shut, amused eyes
                      - eyes that pick a dance partner
                      - lashes gray with ash
                      - a look like a drawn blade
                    special: battlebabe-special
                  moves:
                  - key: under-fire
                    name: Do Something Under Fire
                    summary: Act, or hold on, in the face of danger
                    text: Roll this when danger is pressing on you and you push ahead
                      anyway, or refuse to be moved by it.
                    rolls: stat
                    group: basic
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
                    text: 'Roll this to hurt someone who isn’t fighting: they haven’t
                      seen you, aren’t ready, or can’t resist. If they are ready for
                      you, that is a battle.'
                    rolls: stat
                    group: basic
                    stat: hard
                    counter: ''
                    target:
                      label: On whom
                      kinds:
                      - character
                      - cast
                      - vehicle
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
                  gear:
                  - key: revolver
                    name: Revolver
                    text: Six shots, and nothing in it to jam.
                    harm: 2
                    armor: null
                    ranges:
                    - close
                    tags:
                    - reload
                    - loud
                  - key: 9mm
                    name: 9mm
                    text: Common enough that someone always has rounds to sell.
                    harm: 2
                    armor: null
                    ranges:
                    - close
                    tags:
                    - loud
                  sheet_fields: []
                  cast_fields: []
                  blocks:
                  - key: establishment
                    name: Establishment
                    text: The place where people go to forget where they are. It keeps
                      you, for as long as you keep it open.
                    several: false
                    sheet_fields:
                    - key: name
                      label: Name
                      type: text
                      default: ''
                      derived: false
                      open: false
                      options:
                      - key: The Last Drop
                        label: The Last Drop
                        text: ''
                        pick: ''
                        times: 1
                      - key: Lantern Row
                        label: Lantern Row
                        text: ''
                        pick: ''
                        times: 1
                      picks: []
                    - key: attraction
                      label: Main attraction
                      type: choice
                      default: ''
                      derived: false
                      open: true
                      options:
                      - key: food
                        label: food
                        text: ''
                        pick: ''
                        times: 1
                      - key: drink
                        label: drink
                        text: ''
                        pick: ''
                        times: 1
                      picks: []
                  - key: followers
                    name: Followers
                    text: About twenty people who believe in you. In good times they
                      bring you their surplus. Their wants are what goes wrong in
                      bad ones.
                    several: false
                    sheet_fields:
                    - key: kind
                      label: Kind
                      type: choice
                      default: ''
                      derived: false
                      open: true
                      options:
                      - key: cult
                        label: cult
                        text: ''
                        pick: ''
                        times: 1
                      - key: family
                        label: family
                        text: ''
                        pick: ''
                        times: 1
                      picks: []
                    - key: options
                      label: Options
                      type: ticks
                      default: []
                      derived: false
                      open: false
                      options:
                      - key: dedicated
                        label: Dedicated
                        text: They would starve before they left you, and may.
                        pick: ''
                        times: 1
                      - key: traders
                        label: Traders
                        text: They know how to buy cheap and sell dear.
                        pick: ''
                        times: 1
                      picks:
                      - key: virtues
                        count: picks
                      - key: failings
                        count: 2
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
                  career_details: []
                  origin_details: []
                  start: null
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
                  desk:
                    moves:
                    - Pull the group apart
                    - Drag someone off as a prisoner
                    - Back someone into a corner
                    - Hurt someone, as established
                    - Let both sides draw blood
                    - Hint at what is coming
                    - Cut to trouble somewhere else
                    - Strip them of something
                    - Name a price
                    - Let their gear’s flaw bite
                    - Lay out the risk, and ask what they do
                    - Dangle a chance, perhaps with a catch
                    - Let their own move backfire
                    - Have a threat follow its impulse
                    names:
                    - Alkali
                    - Auntie Volt
                    - Bandsaw
                    - Barrow
                    - Big Tuesday
                    - Blister
                    - Bobbin
                    - Borax
                    - Brine
                    - Burlap
                    - Canary
                    - Chalk
                    - Chutney
                    - Cobble
                    - Coupon
                    - Creosote
                    - Crowbait
                    - Deacon Rust
                    - Dimple
                    - Drywall
                    - Eightpenny
                    - Ember Lou
                    - Fathom
                    - Ferrule
                    - Flannel
                    - Gantry
                    - Gizzard
                    - Grommet
                    - Gumption
                    - Hacksaw
                    - Hasp
                    - Hominy
                    - Ingot
                    - Jerrycan
                    - Jubilee
                    - Kerosene
                    - Kindling
                    - Ladle
                    - Latch
                    - Little Sorrow
                    - Lye
                    - Magpie
                    - Mister Plenty
                    - Molasses
                    - Mudlark
                    - Nettle
                    - Nickel
                    - Oakum
                    - Old Receipt
                    - Parsnip
                    - Pewter
                    - Pylon
                    - Quarry
                    - Radish
                    - Rebar
                    - Rivet
                    - Saint Vinyl
                    - Shingle
                    - Sister Tin
                    - Sluice
                    - Soot
                    - Spigot
                    - Sump
                    - Tallow
                    - Thimble
                    - Toll
                    - Turnip
                    - Twine
                    - Umber
                    - Vinegar
                    - Weevil
                    - Wicket
                    - Winch
                    - Yardstick
                    - Zinc
                    threats:
                      warlord:
                        types:
                        - name: slaver
                          impulse: To turn people into property
                        - name: hive queen
                          impulse: To overrun everything with her own
                        moves:
                        - Cut off a way out
                        - Strike fast, with no warning
                        - Parade its strength
                        - Send terms, and a deadline
                        - Take over a place that matters
                        - Pay one of their friends to turn
                        - Make an example of somebody
                      grotesque:
                        types:
                        - name: cannibal
                          impulse: To never go hungry again
                        - name: mutant
                          impulse: To be repaid for what was done to it
                        moves:
                        - Show what it really is
                        - Turn up where they felt safe
                        - Leave a gift that nobody wants
                        - Fix its attention on one of them
                        - Lash out from hiding
                        - Foul something that they need
                      affliction:
                        types:
                        - name: disease
                          impulse: To get into every home
                        - name: condition
                          impulse: To leave people unprotected
                        moves:
                        - Someone stops doing a job that matters
                        - Someone comes begging for help
                        - Someone finds a person to blame
                        - Someone hides how bad it has got
                        - Someone tries a desperate cure
                        - It reaches a person they care about
                      brutes:
                        types:
                        - name: hunting pack
                          impulse: To pick off the weakest
                        - name: sybarites
                          impulse: To live well on what others have saved
                        moves:
                        - Boil over, all at once
                        - Gang up on one person
                        - Block the way, and stare
                        - Demand their share
                        - Follow a louder voice
                        - Go further than they were told to
                      landscape:
                        types:
                        - name: prison
                          impulse: To let nobody leave
                        - name: breeding pit
                          impulse: To hatch one bad thing after another
                        moves:
                        - Close the way that they came by
                        - Open a way that looks too easy
                        - Give up something long buried
                        - Swallow something of theirs
                        - Let out what lives there
                        - Turn the weather on them
                      terrain:
                        types:
                        - name: precipice
                          impulse: To make one slip the last
                        - name: wall
                          impulse: To stop people dead
                        moves:
                        - Slow someone to a crawl
                        - Give way under someone
                        - Strand someone on the far side
                        - Hide a danger until the last moment
                        - Give the enemy the better position
                      vehicle:
                        types:
                        - name: relentless
                          impulse: To never stop
                        - name: cagey
                          impulse: To guard its load
                        moves:
                        - Swerve into the rough
                        - Plow through something
                        - Throw a passenger about
                        - Shed a part at speed
                        - Run dry, far from anywhere
                        - Refuse to turn or to slow
                  features:
                  - barter
                  - battles
                  - experience-track
                  - harm-clock
                  - highlights
                  - hx
                  - playbooks
                  - threats
                - key: apocalypse-world-2e
                  name: Apocalypse World, second edition
                  edition: 'The published book: a fight is settled by battle moves,
                    such as Seize by Force.'
                  authors: D. Vincent Baker and Meguey Baker
                  master: MC
                  dice:
                  - 6
                  - 6
                  tiers:
                  - key: 6-
                    name: Miss
                  - key: 7-9
                    name: ''
                  stats:
                  - key: cool
                    label: cool
                    summary: Steady when it counts
                  - key: hard
                    label: hard
                    summary: Willing and able to hurt
                  stat_range:
                  - -3
                  - 3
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
                    summary: The only medic for miles, with never enough in the bag
                    moves:
                    - sixth-sense
                    - infirmary
                    - professional-compassion
                    - battlefield-grace
                    - healing-touch
                    - touched-by-death
                    given: []
                    picks: 2
                    move_lists: []
                    sheet_fields: []
                    gear:
                    - key: weapon
                      label: A weapon
                      options:
                      - revolver
                      - 9mm
                      - big-knife
                      - sawed-off
                      - stun-gun
                      count: 1
                      optional: false
                    - key: outfit
                      label: What you wear
                      options:
                      - plain-clothes
                      - dust-wraps
                      - salvaged-finery
                      - patched-leathers
                      - quilted-coat
                      - firefighters-jacket
                      count: 1
                      optional: false
                    barter: 2
                    names:
                    - Alder
                    - Catgut
                    - Clove
                    - Ether
                    - Fennel
                    - Gauze
                    - Hollis
                    - Iodine
                    - Lint
                    - Marrow
                    - Nightshift
                    - Osei
                    - Poppy
                    - Saline
                    - Tansy
                    - Yarrow
                    looks:
                    - label: Face
                      options:
                      - a face that gives no bad news
                      - a mask’s tan line
                      - a chewed lower lip
                      - a scar you stitched yourself
                      - gray before your time
                      - a bedside smile
                      - pockmarks from the last plague
                    - label: Eyes
                      options:
                      - eyes three nights awake
                      - eyes that look for the wound
                      - eyes past being shocked
                      - one cracked lens
                      - eyes that still hope
                      - a slow, level gaze
                      - crow’s feet from close work
                    special: angel-special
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
                    summary: Gorgeous, unshakable, and the reason that the fight started
                    moves:
                    - dangerous-and-sexy
                    - ice-cold
                    - merciless
                    - visions-of-death
                    - perfect-instincts
                    - impossible-reflexes
                    given: []
                    picks: 2
                    move_lists: []
                    sheet_fields: []
                    gear:
                    - key: outfit
                      label: What you wear
                      options:
                      - plain-clothes
                      - dust-wraps
                      - salvaged-finery
                      - patched-leathers
                      - quilted-coat
                      - firefighters-jacket
                      - scrap-plate
                      - riot-gear
                      - tread-mail
                      count: 1
                      optional: false
                    barter: 4
                    names:
                    - Arsenic
                    - Bijou
                    - Cutlass
                    - Dahlia
                    - Encore
                    - Flint
                    - Halo
                    - Isolde
                    - Jinx
                    - Lacquer
                    - Mink
                    - Nocturne
                    - Quill
                    - Sable
                    - Tango
                    - Vesper
                    looks:
                    - label: Face
                      options:
                      - a face off an old billboard
                      - one perfect scar
                      - a smile that arrives late
                      - cheekbones like a warning
                      - war paint, freshly done
                      - a look of mild boredom
                      - a face that nobody has hit yet
                    - label: Eyes
                      options:
                      - eyes that never blink first
                      - a stripe of soot across the eyes
                      - eyes of two colors
                      - half-shut, amused eyes
                      - eyes that pick a dance partner
                      - lashes gray with ash
                      - a look like a drawn blade
                    special: battlebabe-special
                  moves:
                  - key: under-fire
                    name: Do Something Under Fire
                    summary: Act, or hold on, in the face of danger
                    text: Roll this when danger is pressing on you and you push ahead
                      anyway, or refuse to be moved by it.
                    rolls: stat
                    group: basic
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
                  - key: sucker
                    name: Sucker Someone
                    summary: Strike someone unaware or helpless
                    text: Use this to hurt someone who doesn’t see it coming, or can’t
                      do anything about it. The MC first says whether you could miss.
                      If not, you simply do your harm. If so, you roll Go Aggro, and
                      giving in is not open to them.
                    rolls: nothing
                    group: basic
                    stat: ''
                    counter: ''
                    target:
                      label: Whom
                      kinds:
                      - character
                      - cast
                      - vehicle
                      - name
                      required: false
                    subject: null
                    weapon: true
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      always: The MC says whether it could miss.
                  gear:
                  - key: revolver
                    name: Revolver
                    text: Six shots, and nothing in it to jam.
                    harm: 2
                    armor: null
                    ranges:
                    - close
                    tags:
                    - reload
                    - loud
                  - key: 9mm
                    name: 9mm
                    text: Common enough that someone always has rounds to sell.
                    harm: 2
                    armor: null
                    ranges:
                    - close
                    tags:
                    - loud
                  sheet_fields: []
                  cast_fields: []
                  blocks:
                  - key: establishment
                    name: Establishment
                    text: The place where people go to forget where they are. It keeps
                      you, for as long as you keep it open.
                    several: false
                    sheet_fields:
                    - key: name
                      label: Name
                      type: text
                      default: ''
                      derived: false
                      open: false
                      options:
                      - key: The Last Drop
                        label: The Last Drop
                        text: ''
                        pick: ''
                        times: 1
                      - key: Lantern Row
                        label: Lantern Row
                        text: ''
                        pick: ''
                        times: 1
                      picks: []
                    - key: attraction
                      label: Main attraction
                      type: choice
                      default: ''
                      derived: false
                      open: true
                      options:
                      - key: food
                        label: food
                        text: ''
                        pick: ''
                        times: 1
                      - key: drink
                        label: drink
                        text: ''
                        pick: ''
                        times: 1
                      picks: []
                  - key: followers
                    name: Followers
                    text: About twenty people who believe in you. In good times they
                      bring you their surplus. Their wants are what goes wrong in
                      bad ones.
                    several: false
                    sheet_fields:
                    - key: kind
                      label: Kind
                      type: choice
                      default: ''
                      derived: false
                      open: true
                      options:
                      - key: cult
                        label: cult
                        text: ''
                        pick: ''
                        times: 1
                      - key: family
                        label: family
                        text: ''
                        pick: ''
                        times: 1
                      picks: []
                    - key: options
                      label: Options
                      type: ticks
                      default: []
                      derived: false
                      open: false
                      options:
                      - key: dedicated
                        label: Dedicated
                        text: They would starve before they left you, and may.
                        pick: ''
                        times: 1
                      - key: traders
                        label: Traders
                        text: They know how to buy cheap and sell dear.
                        pick: ''
                        times: 1
                      picks:
                      - key: virtues
                        count: picks
                      - key: failings
                        count: 2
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
                  career_details: []
                  origin_details: []
                  start: null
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
                  desk:
                    moves:
                    - Pull the group apart
                    - Drag someone off as a prisoner
                    - Back someone into a corner
                    - Hurt someone, as established
                    - Let both sides draw blood
                    - Hint at what is coming
                    - Cut to trouble somewhere else
                    - Strip them of something
                    - Name a price
                    - Let their gear’s flaw bite
                    - Lay out the risk, and ask what they do
                    - Dangle a chance, perhaps with a catch
                    - Let their own move backfire
                    - Have a threat follow its impulse
                    names:
                    - Alkali
                    - Auntie Volt
                    - Bandsaw
                    - Barrow
                    - Big Tuesday
                    - Blister
                    - Bobbin
                    - Borax
                    - Brine
                    - Burlap
                    - Canary
                    - Chalk
                    - Chutney
                    - Cobble
                    - Coupon
                    - Creosote
                    - Crowbait
                    - Deacon Rust
                    - Dimple
                    - Drywall
                    - Eightpenny
                    - Ember Lou
                    - Fathom
                    - Ferrule
                    - Flannel
                    - Gantry
                    - Gizzard
                    - Grommet
                    - Gumption
                    - Hacksaw
                    - Hasp
                    - Hominy
                    - Ingot
                    - Jerrycan
                    - Jubilee
                    - Kerosene
                    - Kindling
                    - Ladle
                    - Latch
                    - Little Sorrow
                    - Lye
                    - Magpie
                    - Mister Plenty
                    - Molasses
                    - Mudlark
                    - Nettle
                    - Nickel
                    - Oakum
                    - Old Receipt
                    - Parsnip
                    - Pewter
                    - Pylon
                    - Quarry
                    - Radish
                    - Rebar
                    - Rivet
                    - Saint Vinyl
                    - Shingle
                    - Sister Tin
                    - Sluice
                    - Soot
                    - Spigot
                    - Sump
                    - Tallow
                    - Thimble
                    - Toll
                    - Turnip
                    - Twine
                    - Umber
                    - Vinegar
                    - Weevil
                    - Wicket
                    - Winch
                    - Yardstick
                    - Zinc
                    threats:
                      warlord:
                        types:
                        - name: slaver
                          impulse: To turn people into property
                        - name: hive queen
                          impulse: To overrun everything with her own
                        moves:
                        - Cut off a way out
                        - Strike fast, with no warning
                        - Parade its strength
                        - Send terms, and a deadline
                        - Take over a place that matters
                        - Pay one of their friends to turn
                        - Make an example of somebody
                      grotesque:
                        types:
                        - name: cannibal
                          impulse: To never go hungry again
                        - name: mutant
                          impulse: To be repaid for what was done to it
                        moves:
                        - Show what it really is
                        - Turn up where they felt safe
                        - Leave a gift that nobody wants
                        - Fix its attention on one of them
                        - Lash out from hiding
                        - Foul something that they need
                      affliction:
                        types:
                        - name: disease
                          impulse: To get into every home
                        - name: condition
                          impulse: To leave people unprotected
                        moves:
                        - Someone stops doing a job that matters
                        - Someone comes begging for help
                        - Someone finds a person to blame
                        - Someone hides how bad it has got
                        - Someone tries a desperate cure
                        - It reaches a person they care about
                      brutes:
                        types:
                        - name: hunting pack
                          impulse: To pick off the weakest
                        - name: sybarites
                          impulse: To live well on what others have saved
                        moves:
                        - Boil over, all at once
                        - Gang up on one person
                        - Block the way, and stare
                        - Demand their share
                        - Follow a louder voice
                        - Go further than they were told to
                      landscape:
                        types:
                        - name: prison
                          impulse: To let nobody leave
                        - name: breeding pit
                          impulse: To hatch one bad thing after another
                        moves:
                        - Close the way that they came by
                        - Open a way that looks too easy
                        - Give up something long buried
                        - Swallow something of theirs
                        - Let out what lives there
                        - Turn the weather on them
                      terrain:
                        types:
                        - name: precipice
                          impulse: To make one slip the last
                        - name: wall
                          impulse: To stop people dead
                        moves:
                        - Slow someone to a crawl
                        - Give way under someone
                        - Strand someone on the far side
                        - Hide a danger until the last moment
                        - Give the enemy the better position
                      vehicle:
                        types:
                        - name: relentless
                          impulse: To never stop
                        - name: cagey
                          impulse: To guard its load
                        moves:
                        - Swerve into the rough
                        - Plow through something
                        - Throw a passenger about
                        - Shed a part at speed
                        - Run dry, far from anywhere
                        - Refuse to turn or to slow
                  features:
                  - barter
                  - battles
                  - experience-track
                  - harm-clock
                  - highlights
                  - hx
                  - playbooks
                  - threats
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
      - in: query
        name: version
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
        description: Without it, the newest. A campaign's `game_version` says which
          it plays.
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
                edition: 'The playtest draft: a fight is played in rounds, with points
                  spent blind.'
                authors: D. Vincent Baker and Meguey Baker
                master: MC
                dice:
                - 6
                - 6
                tiers:
                - key: 6-
                  name: Miss
                - key: 7-9
                  name: ''
                stats:
                - key: cool
                  label: cool
                  summary: Steady when it counts
                - key: hard
                  label: hard
                  summary: Willing and able to hurt
                stat_range:
                - -3
                - 3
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
                  summary: The only medic for miles, with never enough in the bag
                  moves:
                  - sixth-sense
                  - infirmary
                  - professional-compassion
                  - battlefield-grace
                  - healing-touch
                  - touched-by-death
                  given: []
                  picks: 2
                  move_lists: []
                  sheet_fields: []
                  gear:
                  - key: weapon
                    label: A weapon
                    options:
                    - revolver
                    - 9mm
                    - big-knife
                    - sawed-off
                    - stun-gun
                    count: 1
                    optional: false
                  - key: outfit
                    label: What you wear
                    options:
                    - plain-clothes
                    - dust-wraps
                    - salvaged-finery
                    - patched-leathers
                    - quilted-coat
                    - firefighters-jacket
                    count: 1
                    optional: false
                  barter: 2
                  names:
                  - Alder
                  - Catgut
                  - Clove
                  - Ether
                  - Fennel
                  - Gauze
                  - Hollis
                  - Iodine
                  - Lint
                  - Marrow
                  - Nightshift
                  - Osei
                  - Poppy
                  - Saline
                  - Tansy
                  - Yarrow
                  looks:
                  - label: Face
                    options:
                    - a face that gives no bad news
                    - a mask’s tan line
                    - a chewed lower lip
                    - a scar you stitched yourself
                    - gray before your time
                    - a bedside smile
                    - pockmarks from the last plague
                  - label: Eyes
                    options:
                    - eyes three nights awake
                    - eyes that look for the wound
                    - eyes past being shocked
                    - one cracked lens
                    - eyes that still hope
                    - a slow, level gaze
                    - crow’s feet from close work
                  special: angel-special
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
                  summary: Gorgeous, unshakable, and the reason that the fight started
                  moves:
                  - dangerous-and-sexy
                  - ice-cold
                  - merciless
                  - visions-of-death
                  - perfect-instincts
                  - impossible-reflexes
                  given: []
                  picks: 2
                  move_lists: []
                  sheet_fields: []
                  gear:
                  - key: outfit
                    label: What you wear
                    options:
                    - plain-clothes
                    - dust-wraps
                    - salvaged-finery
                    - patched-leathers
                    - quilted-coat
                    - firefighters-jacket
                    - scrap-plate
                    - riot-gear
                    - tread-mail
                    count: 1
                    optional: false
                  barter: 4
                  names:
                  - Arsenic
                  - Bijou
                  - Cutlass
                  - Dahlia
                  - Encore
                  - Flint
                  - Halo
                  - Isolde
                  - Jinx
                  - Lacquer
                  - Mink
                  - Nocturne
                  - Quill
                  - Sable
                  - Tango
                  - Vesper
                  looks:
                  - label: Face
                    options:
                    - a face off an old billboard
                    - one perfect scar
                    - a smile that arrives late
                    - cheekbones like a warning
                    - war paint, freshly done
                    - a look of mild boredom
                    - a face that nobody has hit yet
                  - label: Eyes
                    options:
                    - eyes that never blink first
                    - a stripe of soot across the eyes
                    - eyes of two colors
                    - half-shut, amused eyes
                    - eyes that pick a dance partner
                    - lashes gray with ash
                    - a look like a drawn blade
                  special: battlebabe-special
                moves:
                - key: under-fire
                  name: Do Something Under Fire
                  summary: Act, or hold on, in the face of danger
                  text: Roll this when danger is pressing on you and you push ahead
                    anyway, or refuse to be moved by it.
                  rolls: stat
                  group: basic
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
                  text: 'Roll this to hurt someone who isn’t fighting: they haven’t
                    seen you, aren’t ready, or can’t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  group: basic
                  stat: hard
                  counter: ''
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - vehicle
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
                gear:
                - key: revolver
                  name: Revolver
                  text: Six shots, and nothing in it to jam.
                  harm: 2
                  armor: null
                  ranges:
                  - close
                  tags:
                  - reload
                  - loud
                - key: 9mm
                  name: 9mm
                  text: Common enough that someone always has rounds to sell.
                  harm: 2
                  armor: null
                  ranges:
                  - close
                  tags:
                  - loud
                sheet_fields: []
                cast_fields: []
                blocks:
                - key: establishment
                  name: Establishment
                  text: The place where people go to forget where they are. It keeps
                    you, for as long as you keep it open.
                  several: false
                  sheet_fields:
                  - key: name
                    label: Name
                    type: text
                    default: ''
                    derived: false
                    open: false
                    options:
                    - key: The Last Drop
                      label: The Last Drop
                      text: ''
                      pick: ''
                      times: 1
                    - key: Lantern Row
                      label: Lantern Row
                      text: ''
                      pick: ''
                      times: 1
                    picks: []
                  - key: attraction
                    label: Main attraction
                    type: choice
                    default: ''
                    derived: false
                    open: true
                    options:
                    - key: food
                      label: food
                      text: ''
                      pick: ''
                      times: 1
                    - key: drink
                      label: drink
                      text: ''
                      pick: ''
                      times: 1
                    picks: []
                - key: followers
                  name: Followers
                  text: About twenty people who believe in you. In good times they
                    bring you their surplus. Their wants are what goes wrong in bad
                    ones.
                  several: false
                  sheet_fields:
                  - key: kind
                    label: Kind
                    type: choice
                    default: ''
                    derived: false
                    open: true
                    options:
                    - key: cult
                      label: cult
                      text: ''
                      pick: ''
                      times: 1
                    - key: family
                      label: family
                      text: ''
                      pick: ''
                      times: 1
                    picks: []
                  - key: options
                    label: Options
                    type: ticks
                    default: []
                    derived: false
                    open: false
                    options:
                    - key: dedicated
                      label: Dedicated
                      text: They would starve before they left you, and may.
                      pick: ''
                      times: 1
                    - key: traders
                      label: Traders
                      text: They know how to buy cheap and sell dear.
                      pick: ''
                      times: 1
                    picks:
                    - key: virtues
                      count: picks
                    - key: failings
                      count: 2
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
                career_details: []
                origin_details: []
                start: null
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
                desk:
                  moves:
                  - Pull the group apart
                  - Drag someone off as a prisoner
                  - Back someone into a corner
                  - Hurt someone, as established
                  - Let both sides draw blood
                  - Hint at what is coming
                  - Cut to trouble somewhere else
                  - Strip them of something
                  - Name a price
                  - Let their gear’s flaw bite
                  - Lay out the risk, and ask what they do
                  - Dangle a chance, perhaps with a catch
                  - Let their own move backfire
                  - Have a threat follow its impulse
                  names:
                  - Alkali
                  - Auntie Volt
                  - Bandsaw
                  - Barrow
                  - Big Tuesday
                  - Blister
                  - Bobbin
                  - Borax
                  - Brine
                  - Burlap
                  - Canary
                  - Chalk
                  - Chutney
                  - Cobble
                  - Coupon
                  - Creosote
                  - Crowbait
                  - Deacon Rust
                  - Dimple
                  - Drywall
                  - Eightpenny
                  - Ember Lou
                  - Fathom
                  - Ferrule
                  - Flannel
                  - Gantry
                  - Gizzard
                  - Grommet
                  - Gumption
                  - Hacksaw
                  - Hasp
                  - Hominy
                  - Ingot
                  - Jerrycan
                  - Jubilee
                  - Kerosene
                  - Kindling
                  - Ladle
                  - Latch
                  - Little Sorrow
                  - Lye
                  - Magpie
                  - Mister Plenty
                  - Molasses
                  - Mudlark
                  - Nettle
                  - Nickel
                  - Oakum
                  - Old Receipt
                  - Parsnip
                  - Pewter
                  - Pylon
                  - Quarry
                  - Radish
                  - Rebar
                  - Rivet
                  - Saint Vinyl
                  - Shingle
                  - Sister Tin
                  - Sluice
                  - Soot
                  - Spigot
                  - Sump
                  - Tallow
                  - Thimble
                  - Toll
                  - Turnip
                  - Twine
                  - Umber
                  - Vinegar
                  - Weevil
                  - Wicket
                  - Winch
                  - Yardstick
                  - Zinc
                  threats:
                    warlord:
                      types:
                      - name: slaver
                        impulse: To turn people into property
                      - name: hive queen
                        impulse: To overrun everything with her own
                      moves:
                      - Cut off a way out
                      - Strike fast, with no warning
                      - Parade its strength
                      - Send terms, and a deadline
                      - Take over a place that matters
                      - Pay one of their friends to turn
                      - Make an example of somebody
                    grotesque:
                      types:
                      - name: cannibal
                        impulse: To never go hungry again
                      - name: mutant
                        impulse: To be repaid for what was done to it
                      moves:
                      - Show what it really is
                      - Turn up where they felt safe
                      - Leave a gift that nobody wants
                      - Fix its attention on one of them
                      - Lash out from hiding
                      - Foul something that they need
                    affliction:
                      types:
                      - name: disease
                        impulse: To get into every home
                      - name: condition
                        impulse: To leave people unprotected
                      moves:
                      - Someone stops doing a job that matters
                      - Someone comes begging for help
                      - Someone finds a person to blame
                      - Someone hides how bad it has got
                      - Someone tries a desperate cure
                      - It reaches a person they care about
                    brutes:
                      types:
                      - name: hunting pack
                        impulse: To pick off the weakest
                      - name: sybarites
                        impulse: To live well on what others have saved
                      moves:
                      - Boil over, all at once
                      - Gang up on one person
                      - Block the way, and stare
                      - Demand their share
                      - Follow a louder voice
                      - Go further than they were told to
                    landscape:
                      types:
                      - name: prison
                        impulse: To let nobody leave
                      - name: breeding pit
                        impulse: To hatch one bad thing after another
                      moves:
                      - Close the way that they came by
                      - Open a way that looks too easy
                      - Give up something long buried
                      - Swallow something of theirs
                      - Let out what lives there
                      - Turn the weather on them
                    terrain:
                      types:
                      - name: precipice
                        impulse: To make one slip the last
                      - name: wall
                        impulse: To stop people dead
                      moves:
                      - Slow someone to a crawl
                      - Give way under someone
                      - Strand someone on the far side
                      - Hide a danger until the last moment
                      - Give the enemy the better position
                    vehicle:
                      types:
                      - name: relentless
                        impulse: To never stop
                      - name: cagey
                        impulse: To guard its load
                      moves:
                      - Swerve into the rough
                      - Plow through something
                      - Throw a passenger about
                      - Shed a part at speed
                      - Run dry, far from anywhere
                      - Refuse to turn or to slow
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
    delete:
      operationId: deleteOneGame
      summary: Delete a game of yours that no campaign plays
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
  /api/v1/games/{key}/export/:
    get:
      operationId: getExportGame
      summary: Download a game as one file
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
        description: Without it, the newest. A campaign's `game_version` says which
          it plays.
      tags:
      - game files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                description: A game file. Its JSON Schema is at /games/schema.json.
              example:
                format: 1
                based_on: apocalypse-world
                name: Apocalypse World
                authors: D. Vincent Baker and Meguey Baker
                pitch: Scarcity, violence and the psychic maelstrom
                edition: 'The playtest draft: a fight is played in rounds, with points
                  spent blind.'
                master: MC
                words:
                  first_moves: your playbook’s moves
                  gear_tags_hint: Separated by commas; ap ignores armor
                modules:
                - barter
                - battles
                - debt
                - experience-track
                - harm-clock
                - highlights
                - hx
                - leverage
                - playbooks
                - specials
                - wants
                - threats
                sheet:
                - stats
                - harm
                - experience
                - hx
                - in_hand
                - gear
                - owned
                - debts
                - notes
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
                desk:
                  moves:
                  - Pull the group apart
                  - Drag someone off as a prisoner
                  - Back someone into a corner
                  - Hurt someone, as established
                  - Let both sides draw blood
                  - Hint at what is coming
                  - Cut to trouble somewhere else
                  - Strip them of something
                  - Name a price
                  - Let their gear’s flaw bite
                  - Lay out the risk, and ask what they do
                  - Dangle a chance, perhaps with a catch
                  - Let their own move backfire
                  - Have a threat follow its impulse
                  names:
                  - Alkali
                  - Auntie Volt
                  - Bandsaw
                  - Barrow
                  - Big Tuesday
                  - Blister
                  - Bobbin
                  - Borax
                  - Brine
                  - Burlap
                  - Canary
                  - Chalk
                  - Chutney
                  - Cobble
                  - Coupon
                  - Creosote
                  - Crowbait
                  - Deacon Rust
                  - Dimple
                  - Drywall
                  - Eightpenny
                  - Ember Lou
                  - Fathom
                  - Ferrule
                  - Flannel
                  - Gantry
                  - Gizzard
                  - Grommet
                  - Gumption
                  - Hacksaw
                  - Hasp
                  - Hominy
                  - Ingot
                  - Jerrycan
                  - Jubilee
                  - Kerosene
                  - Kindling
                  - Ladle
                  - Latch
                  - Little Sorrow
                  - Lye
                  - Magpie
                  - Mister Plenty
                  - Molasses
                  - Mudlark
                  - Nettle
                  - Nickel
                  - Oakum
                  - Old Receipt
                  - Parsnip
                  - Pewter
                  - Pylon
                  - Quarry
                  - Radish
                  - Rebar
                  - Rivet
                  - Saint Vinyl
                  - Shingle
                  - Sister Tin
                  - Sluice
                  - Soot
                  - Spigot
                  - Sump
                  - Tallow
                  - Thimble
                  - Toll
                  - Turnip
                  - Twine
                  - Umber
                  - Vinegar
                  - Weevil
                  - Wicket
                  - Winch
                  - Yardstick
                  - Zinc
                  threats:
                    warlord:
                      types:
                      - name: slaver
                        impulse: To turn people into property
                      - name: hive queen
                        impulse: To overrun everything with her own
                      moves:
                      - Cut off a way out
                      - Strike fast, with no warning
                      - Parade its strength
                      - Send terms, and a deadline
                      - Take over a place that matters
                      - Pay one of their friends to turn
                      - Make an example of somebody
                    grotesque:
                      types:
                      - name: cannibal
                        impulse: To never go hungry again
                      - name: mutant
                        impulse: To be repaid for what was done to it
                      moves:
                      - Show what it really is
                      - Turn up where they felt safe
                      - Leave a gift that nobody wants
                      - Fix its attention on one of them
                      - Lash out from hiding
                      - Foul something that they need
                    affliction:
                      types:
                      - name: disease
                        impulse: To get into every home
                      - name: condition
                        impulse: To leave people unprotected
                      moves:
                      - Someone stops doing a job that matters
                      - Someone comes begging for help
                      - Someone finds a person to blame
                      - Someone hides how bad it has got
                      - Someone tries a desperate cure
                      - It reaches a person they care about
                    brutes:
                      types:
                      - name: hunting pack
                        impulse: To pick off the weakest
                      - name: sybarites
                        impulse: To live well on what others have saved
                      moves:
                      - Boil over, all at once
                      - Gang up on one person
                      - Block the way, and stare
                      - Demand their share
                      - Follow a louder voice
                      - Go further than they were told to
                    landscape:
                      types:
                      - name: prison
                        impulse: To let nobody leave
                      - name: breeding pit
                        impulse: To hatch one bad thing after another
                      moves:
                      - Close the way that they came by
                      - Open a way that looks too easy
                      - Give up something long buried
                      - Swallow something of theirs
                      - Let out what lives there
                      - Turn the weather on them
                    terrain:
                      types:
                      - name: precipice
                        impulse: To make one slip the last
                      - name: wall
                        impulse: To stop people dead
                      moves:
                      - Slow someone to a crawl
                      - Give way under someone
                      - Strand someone on the far side
                      - Hide a danger until the last moment
                      - Give the enemy the better position
                    vehicle:
                      types:
                      - name: relentless
                        impulse: To never stop
                      - name: cagey
                        impulse: To guard its load
                      moves:
                      - Swerve into the rough
                      - Plow through something
                      - Throw a passenger about
                      - Shed a part at speed
                      - Run dry, far from anywhere
                      - Refuse to turn or to slow
                  first_session:
                  - text: The place where the characters live, as a landscape
                    kinds:
                    - landscape
                  - text: The people around them, as brutes
                    kinds:
                    - brutes
                dice:
                - 6
                - 6
                tiers:
                - key: 6-
                  name: Miss
                  phrase: a miss
                  adverse_name: Light
                  tone: bad
                  result: The next move is the {master}’s.
                - key: 7-9
                  adverse_name: Rough
                  tone: mixed
                  result: A weak hit.
                stats:
                - key: cool
                  summary: Steady when it counts
                - key: hard
                  summary: Willing and able to hurt
                playbooks:
                - key: angel
                  name: Angel
                  summary: The only medic for miles, with never enough in the bag
                  text: You know what people look like on the inside, and how to close
                    them up again. That makes you welcome on both sides of every feud,
                    and it means that you are woken most nights. Your kit holds enough
                    for some of them. Play an Angel to be needed by everyone, to hear
                    what people say when they think they are dying, and to decide
                    who gets the last clean needle.
                  names:
                  - Alder
                  - Catgut
                  - Clove
                  - Ether
                  - Fennel
                  - Gauze
                  - Hollis
                  - Iodine
                  - Lint
                  - Marrow
                  - Nightshift
                  - Osei
                  - Poppy
                  - Saline
                  - Tansy
                  - Yarrow
                  looks:
                  - label: Face
                    options:
                    - a face that gives no bad news
                    - a mask’s tan line
                    - a chewed lower lip
                    - a scar you stitched yourself
                    - gray before your time
                    - a bedside smile
                    - pockmarks from the last plague
                  - label: Eyes
                    options:
                    - eyes three nights awake
                    - eyes that look for the wound
                    - eyes past being shocked
                    - one cracked lens
                    - eyes that still hope
                    - a slow, level gaze
                    - crow’s feet from close work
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
                  moves:
                  - sixth-sense
                  - infirmary
                  - professional-compassion
                  - battlefield-grace
                  - healing-touch
                  - touched-by-death
                  picks: 2
                  gear:
                  - key: weapon
                    label: A weapon
                    options:
                    - revolver
                    - 9mm
                    - big-knife
                    - sawed-off
                    - stun-gun
                  - key: outfit
                    label: What you wear
                    options:
                    - plain-clothes
                    - dust-wraps
                    - salvaged-finery
                    - patched-leathers
                    - quilted-coat
                    - firefighters-jacket
                  barter: 2
                  gains:
                  - do: block
                    block: kit
                    values:
                      capacity: 6
                      stock: 6
                  hx:
                    questions:
                    - text: Who is going to get themselves killed, whatever I do?
                      value: -2
                    - text: Who once held the lamp and the clamp while I saved a life?
                      value: 2
                    rest:
                    - 1
                    rest_text: You have had a good look at everyone, sooner or later.
                  improvements:
                  - key: stat:sharp
                    most: 3
                  - key: stat:cool
                  special: angel-special
                  gigs:
                  - See a hard birth through
                  - Nurse a settlement through a fever
                  - Keep a warlord’s old wound a secret
                - key: battlebabe
                  name: Battlebabe
                  summary: Gorgeous, unshakable, and the reason that the fight started
                  text: Your pulse has never been known to rise. You walk into rooms
                    that others are climbing out of, carrying weapons that nobody
                    else owns, and everyone forgets what they were about to do. You
                    are better at starting trouble than at standing in a line and
                    trading shots. Play a Battlebabe to take absurd risks with a straight
                    face, and to leave the others to deal with what follows.
                  names:
                  - Arsenic
                  - Bijou
                  - Cutlass
                  - Dahlia
                  - Encore
                  - Flint
                  - Halo
                  - Isolde
                  - Jinx
                  - Lacquer
                  - Mink
                  - Nocturne
                  - Quill
                  - Sable
                  - Tango
                  - Vesper
                  looks:
                  - label: Face
                    options:
                    - a face off an old billboard
                    - one perfect scar
                    - a smile that arrives late
                    - cheekbones like a warning
                    - war paint, freshly done
                    - a look of mild boredom
                    - a face that nobody has hit yet
                  - label: Eyes
                    options:
                    - eyes that never blink first
                    - a stripe of soot across the eyes
                    - eyes of two colors
                    - half-shut, amused eyes
                    - eyes that pick a dance partner
                    - lashes gray with ash
                    - a look like a drawn blade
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
                  - dangerous-and-sexy
                  - ice-cold
                  - merciless
                  - visions-of-death
                  - perfect-instincts
                  - impossible-reflexes
                  picks: 2
                  gear:
                  - key: outfit
                    label: What you wear
                    options:
                    - plain-clothes
                    - dust-wraps
                    - salvaged-finery
                    - patched-leathers
                    - quilted-coat
                    - firefighters-jacket
                    - scrap-plate
                    - riot-gear
                    - tread-mail
                  barter: 4
                  gains:
                  - do: block
                    block: weapon
                  - do: block
                    block: weapon
                  hx:
                    questions:
                    - text: Who says that I can trust them?
                      value: -1
                      several: true
                    - text: Who admits that I can’t?
                      value: 3
                      several: true
                    rest:
                    - -1
                    rest_text: Everyone must answer. It is the untrustworthy whom
                      you understand.
                    everyone: true
                  improvements:
                  - key: stat:hard
                  - key: stat:hot
                  special: battlebabe-special
                  gigs:
                  - Stand behind someone at a parley
                  - Fight a duel in another’s name
                  - See that a rival misses the spring
                improvements:
                - key: any-stat
                  label: +1 to any stat
                  most: 3
                  does: any-stat
                  after: 5
                - key: retire
                  label: Retire to safety
                  does: retire
                  after: 5
                moves:
                - key: under-fire
                  name: Do Something Under Fire
                  short_name: Under Fire
                  summary: Act, or hold on, in the face of danger
                  text: Roll this when danger is pressing on you and you push ahead
                    anyway, or refuse to be moved by it.
                  rolls: stat
                  stat: cool
                  subject:
                    label: What are you doing?
                  outcomes:
                    10+:
                      text: Done, in spite of the danger.
                    7-9:
                      text: A moment of faltering. The MC may name what it costs.
                      effects:
                      - do: ask
                        prompt: under-fire-cost
                        of: mc
                  advanced:
                    12+:
                      text: Better than done. The danger is left behind or turned
                        to advantage, and the MC says how.
                      effects:
                      - do: ask
                        prompt: under-fire-triumph
                        of: mc
                - key: attack
                  name: Attack Someone
                  summary: Strike someone unready or helpless
                  text: 'Roll this to hurt someone who isn’t fighting: they haven’t
                    seen you, aren’t ready, or can’t resist. If they are ready for
                    you, that is a battle.'
                  rolls: stat
                  stat: hard
                  target:
                    label: On whom
                    kinds:
                    - character
                    - cast
                    - vehicle
                    - name
                  weapon: true
                  outcomes:
                    10+:
                      text: The blow lands with its full harm. If they can, they may
                        answer it.
                      effects:
                      - do: run
                        function: offer-harm
                      - do: ask
                        prompt: fight-back
                        of: target
                    7-9:
                      text: A glancing blow, for one less harm. If they can, they
                        may answer it.
                      effects:
                      - do: run
                        function: offer-harm
                        amount: -1
                      - do: ask
                        prompt: fight-back
                        of: target
                blocks:
                - key: establishment
                  name: Establishment
                  text: The place where people go to forget where they are. It keeps
                    you, for as long as you keep it open.
                  fields:
                  - key: name
                    label: Name
                    type: text
                    options:
                    - key: The Last Drop
                      label: The Last Drop
                    - key: Lantern Row
                      label: Lantern Row
                  - key: attraction
                    label: Main attraction
                    type: choice
                    options:
                    - key: food
                      label: food
                    - key: drink
                      label: drink
                    open: true
                    required: true
                  cast:
                  - key: gang
                    name: '{owner}’s security'
                    needs:
                      security:
                      - real-gang
                      - armed-crew
                    kind: gang
                    follows:
                      size: gang-size
                      weapon: gang-harm
                      armor: gang-armor
                    cover:
                      field: barricades
                      when: behind them
                  - key: bouncer
                    name: '{owner}’s bouncer'
                    needs:
                      security: bouncer
                    kind: npc
                    follows:
                      weapon: bouncer-harm
                      armor: bouncer-armor
                    cover:
                      field: barricades
                      when: behind them
                  gear:
                  - key: shotgun
                    name: Shotgun behind the bar
                    needs:
                      security: shotgun
                    harm: 3
                    ranges:
                    - close
                    tags:
                    - reload
                    - messy
                  rules:
                  - rule: no-lifestyle
                    unless: establishment-closed
                - key: followers
                  name: Followers
                  text: About twenty people who believe in you. In good times they
                    bring you their surplus. Their wants are what goes wrong in bad
                    ones.
                  fields:
                  - key: kind
                    label: Kind
                    type: choice
                    options:
                    - key: cult
                      label: cult
                    - key: family
                      label: family
                    open: true
                    required: true
                  - key: options
                    label: Options
                    type: ticks
                    options:
                    - add:
                        surplus: 1
                        wants:
                        - hunger
                      drop:
                        wants:
                        - desertion
                      key: dedicated
                      label: Dedicated
                      text: They would starve before they left you, and may.
                    - add:
                        fortune: 1
                      key: traders
                      label: Traders
                      text: They know how to buy cheap and sell dear.
                    picks:
                    - key: virtues
                      label: Virtues
                      count: picks
                    - key: failings
                      label: Failings
                      count: 2
                gear:
                - key: revolver
                  name: Revolver
                  text: Six shots, and nothing in it to jam.
                  harm: 2
                  ranges:
                  - close
                  tags:
                  - reload
                  - loud
                - key: 9mm
                  name: 9mm
                  text: Common enough that someone always has rounds to sell.
                  harm: 2
                  ranges:
                  - close
                  tags:
                  - loud
                fights:
                - key: held-position
                  name: Held Position
                  summary: One side assaults a place that the other holds
                  sides:
                    a: Assaulting
                    b: Holding
                  spending:
                    move: held-position
                    options:
                    - key: advance
                      label: Advance
                      label_b: Hold firm
                      hint: Most points here wins the round
                      does: win
                    - key: supporting-fire
                      label: Supporting fire
                      hint: +1 harm from your side
                      does: harm
                    budgets:
                      '1': weak, scared or leaderless
                      '2': as usual
                      '3': fearless, devoted or mindless
                    usual_budget: 2
                  decisions:
                    a:
                      by: b
                      choices:
                      - key: flee
                        label: Flee
                        says: The position is abandoned by {us}.
                      - key: surrender
                        label: Surrender
                        says: The position is surrendered by {us}.
                    b:
                      by: a
                      choices:
                      - key: withdraw
                        label: Withdraw
                        says: The assault by {us} is called off.
                      - key: dig-in
                        label: Dig in
                        says: The assault by {us} stops and digs in.
                    tie:
                      by: a
                      choices:
                      - key: withdraw
                        label: Withdraw
                        says: The assault by {us} is called off.
                      - key: press
                        label: Press on
                        says: The assault by {us} presses on.
                        ends: false
                - key: single-combat
                  name: Single Combat
                  summary: One against one
                  sides:
                    a: Challenger
                    b: Opponent
                  one_each: true
                  spending:
                    move: single-combat
                    options:
                    - key: seize
                      label: Seize the upper hand
                      hint: Most points here wins the round
                      does: win
                    - key: strike
                      label: Strike
                      hint: +1 harm to them
                      does: harm
                    budgets:
                      '1': weak, scared or leaderless
                      '2': as usual
                      '3': bloodthirsty
                    usual_budget: 2
                  decisions:
                    decided:
                      by: loser
                      choices:
                      - key: mercy
                        label: Be at their mercy
                        says: '{us} is at the mercy of {them}.'
                      - key: flight
                        label: Flee in terror
                        says: '{us} flees in terror.'
                        effect: pursuit
                    tie:
                      by: both
                      choices:
                      - key: stop
                        label: Stop
                        says: '{us} is willing to stop.'
                      - key: fight-on
                        label: Fight on
                        says: '{us} fights on.'
                        ends: false
                      ends_if: all
                terrain:
                  precipice: A precipice
                  wall: A wall
                  shifting-ground: Shifting ground
                  exposed: No cover
                  overhang: An overhang
                  broken-ground: Broken ground
                prompts:
                  improvement-detail:
                    text: '{question}'
                    topic: the rest of {character}’s choice
                    recap: advancement
                  block-options:
                    text: '{character} has options to settle: {block}.'
                    options:
                    - key: choose
                      label: Choose…
                      says: '{character} will choose on their sheet.'
                      leads_to: block-form
                    - key: later
                      label: Later
                      says: '{character} leaves the options for later.'
                    topic: '{character}’s options for {block}'
                  second-character:
                    text: Who will you play beside {character}?
                    options:
                    - key: make
                      label: Make them…
                      says: '{character}’s player will make a second character.'
                      leads_to: character-form
                    - key: later
                      label: Later
                      says: '{character}’s player leaves the second character for
                        later.'
                    topic: a second character for {character}’s player
                  under-fire-triumph:
                    text: '{roller} masters the danger{quote} How does it turn out
                      better than they hoped?'
                    text_label: What they gain
                    says: '{roller} does better than get through it.'
                    topic: what more {roller} wins under fire
                  ally:
                    text: '{roller} has won {target} over for good. What do they become?'
                    options:
                    - key: friend
                      label: A friend, who takes their side
                      says: '{Target} is {roller}’s friend from now on.'
                    - key: lover
                      label: A lover, who takes them in
                      says: '{Target} is {roller}’s lover from now on.'
                    topic: what {target} becomes to {roller}
                    recap: promises
                  under-fire-cost:
                    text: '{roller} falters under fire{quote} What do you offer?'
                    options:
                    - key: worse-outcome
                      label: A worse outcome
                      says: '{roller} gets a worse outcome.'
                    - key: hard-bargain
                      label: A hard bargain
                      says: '{roller} is offered a hard bargain.'
                    text_label: What is it?
                    dismiss_label: No cost
                    dismissed: '{roller} falters, but gets away with it.'
                  inflict-harm:
                    text: '{roller} can hurt {target}: {sum}.{since}'
                    options:
                    - key: apply
                      label: Apply it
                    - key: waive
                      label: Waive it
                      says: '{roller} does {target} no harm after all.'
                    fields:
                    - key: amount
                      label: Harm, after armor
                      type: number
                      default: 0
                      min: 0
                      max: 20
                    topic: the harm that {roller} could do to {target}
                    priority: urgent
                  fight-back:
                    text: '{roller} attacks {target}. Is there an answer?'
                    options:
                    - key: fight-back
                      label: Fight back
                      says: '{Target} fights back against {roller}.'
                    - key: take-it
                      label: Take it
                      says: '{Target} takes the blow from {roller}.'
                    dismiss_label: They can’t
                    dismissed: '{Target} is in no state to answer {roller}.'
                    priority: urgent
                  go-aggro:
                    text: '{roller} goes aggro on {target}{quote}'
                    options:
                    - key: force-hand
                      label: Force their hand
                      says: '{Target} won’t budge, and {roller} is free to carry out
                        the threat.'
                    - key: cave
                      label: Cave
                      says: '{Target} caves in to {roller}.'
                    topic: the answer to {roller} going aggro on {target}
                    priority: urgent
                  promise:
                    text: '{roller} works on {target}{quote} What must {roller} promise
                      in return? {terms}'
                    text_label: The promise
                    says: '{roller} works on {target}{quote} {Target} wants a promise
                      in return.'
                    topic: the promise that {target} wants from {roller}
                    recap: promises
                  give-promise:
                    text: '{Target} will do it for a promise{promise} {terms}'
                    options:
                    - key: promise
                      label: Promise
                      says: '{roller} gives {target} the promise{promise} {terms}'
                    - key: decline
                      label: Decline
                      says: '{roller} won’t give {target} that promise.'
                    topic: '{roller}’s promise to {target}'
                    recap: promises
                  leverage:
                    text: Which lever does {roller} use on {target}?
                    options:
                    - key: carrot
                      label: 'Carrot: experience if they agree'
                      says: '{roller} offers {target} the carrot.'
                    - key: stick
                      label: 'Stick: a lost highlight if they refuse'
                      says: '{roller} shows {target} the stick.'
                    topic: '{roller}’s leverage over {target}'
                    priority: urgent
                  manipulated:
                    text: '{roller} wants something from {target}{quote} {terms}'
                    options:
                    - key: comply
                      label: Do it
                      says: '{Target} does what {roller} wants.'
                    - key: refuse
                      label: Refuse
                      says: '{Target} refuses {roller}.'
                    topic: what {roller} wants from {target}
                    priority: urgent
                    recap: promises
                  erase-highlight:
                    text: '{Target} refused. Which of their highlights is gone until
                      the session ends?'
                    says: '{roller} takes a highlight from {target} until the session
                      ends:'
                    topic: the highlight that {target} stood to lose
                  read-a-sitch:
                    text: '{roller} reads the sitch. Ask the MC {count} of these.'
                    options:
                    - key: route
                      label: How do I get out, in or past most easily?
                    - key: vulnerable
                      label: Whom could I most easily hurt?
                    says: '{roller} asks:'
                    topic: '{roller}’s questions about the sitch'
                  maelstrom:
                    text: '{roller} lets the maelstrom in{quote} Reveal something
                      new ({depth}), and ask a question or two if you like.'
                    text_label: What it shows, or that there is nothing more to learn
                    says: The maelstrom answers {roller}.
                    topic: the maelstrom’s answer to {roller}
                    recap: questions
                  harm-roll:
                    text: '{character} suffered {suffered} harm{source_in_brackets}.
                      Make the harm roll at +{suffered}? High is bad.'
                    options:
                    - key: roll
                      label: Roll
                    - key: skip
                      label: Skip
                      says: '{character} skips the harm roll.'
                    fields:
                    - key: modifier
                      label: Modifier
                      type: number
                      default: 0
                      min: -10
                      max: 10
                    topic: '{character}’s harm roll'
                    rolls: true
                    priority: urgent
                  harm-effect:
                    text: What else does the harm cost {roller}? You may pick {count}.{terms}
                    options:
                    - key: out-of-action
                      label: Out of the action
                      says: '{roller} is out of the action.'
                    - key: extra-harm
                      label: 1 more harm
                      says: '{roller} is hurt worse than it looked.'
                    text_label: What happens?
                    dismiss_label: Nothing more
                    dismissed: The harm costs {roller} nothing more.
                    recap: harm
                  untenable:
                    text: '{character}’s clock has reached 12:00. What happens? A
                      survivor comes back at 9:00, stabilized.'
                    options:
                    - key: minus-hard
                      label: Come back with −1 hard
                      says: '{character} comes back, weaker.'
                    - key: plus-weird
                      label: Come back with +1 weird
                      says: '{character} comes back, stranger.'
                    text_label: The new playbook, if that is your choice
                    topic: '{character}’s choice at 12:00'
                    priority: urgent
                    recap: harm
                  highlight-picker:
                    text: Whom does {character} know best? Their player picks one
                      of {character}’s highlights.
                    says: '{character} knows best:'
                    topic: who picks {character}’s highlight
                    priority: routine
                    moment: session-start
                  highlight:
                    text: Highlight {count} of {subject}’s stats. Rolling a highlighted
                      stat marks experience.
                    says: '{picker} highlights for {subject}:'
                    topic: a highlight for {subject}
                    priority: routine
                    moment: session-start
                  lifestyle:
                    text: '{character} has {barter} barter. What do they pay for their
                      lifestyle this session?'
                    options:
                    - key: pay-1
                      label: Pay 1 barter
                      says: '{character} pays 1 barter to get by.'
                    - key: pay-2
                      label: Pay 2 barter
                      says: '{character} pays 2 barter to live well.'
                    topic: '{character}’s lifestyle'
                    priority: routine
                    moment: session-start
                  session-end:
                    text: Who knows {character} better after this session? If nobody
                      does, name someone who has misjudged them, or anyone at all.
                    topic: who knows {character} better
                    priority: routine
                  improvement:
                    text: '{character} has earned an improvement.'
                    options:
                    - key: move
                      label: A new move
                      says: '{character} improves, with a new move.'
                      leads_to: move-form
                    - key: other
                      label: Something else
                      says: '{character} improves.'
                      needs_text: true
                    text_label: If something else, what?
                    topic: '{character}’s improvement'
                    priority: routine
                    recap: advancement
                  battle-offer:
                    text: '{move}: {roller} and {target} are coming to blows. What
                      kind of fight is it?'
                    options:
                    - key: single-combat
                      label: Single combat
                    - key: held-position
                      label: Held position
                    dismiss_label: No battle
                    dismissed: It doesn’t come to a battle between {roller} and {target}.
                    priority: urgent
                  battle-decision:
                    text: '{fight}, round {round}. {result} What now for {us}, against
                      {them}?'
                    text_label: Where, or how? (optional)
                    dismiss_label: ''
                    priority: urgent
                  battle-defy:
                    text: '{fight}, round {round}: it was lost by only 1. Defy it,
                      and there is another round, with a free point for {them}.'
                    options:
                    - key: accept
                      label: Accept it
                      says: The result is accepted by {us}.
                    - key: defy
                      label: Defy it
                      says: The result is defied by {us}.
                    dismiss_label: ''
                    priority: urgent
                  pursuit:
                    text: '{target} is running from {roller}.'
                    options:
                    - key: let-go
                      label: Let them go
                      says: '{roller} lets {target} go.'
                    - key: pursue
                      label: Pursue
                      says: '{roller} goes after {target}.'
                    topic: '{roller}’s pursuit of {target}'
                    priority: urgent
                  personal-action:
                    text: '{fight}, round {round}. A personal action for {spender}{which}{quote}
                      Settle it before harm lands.'
                    options:
                    - key: allow
                      label: Allow it
                      says: The personal action for {spender} goes ahead.
                    - key: pick-another
                      label: They must pick another
                      says: The personal action for {spender} won’t do, and they pick
                        another aloud.
                    text_label: How does it go? (optional)
                    topic: a personal action for {spender}
                    priority: urgent
                  terrain-danger:
                    text: '{fight}, round {round}. {driver} is not driving cautiously.
                      Does the terrain make them pay?'
                    options:
                    - key: under-fire
                      label: Ask for Under Fire
                      says: The terrain tests {driver}.
                    - key: penalty
                      label: Some other penalty
                      says: The terrain makes {driver} pay.
                    text_label: What is the danger?
                    dismiss_label: Not this time
                    dismissed: '{driver} takes the terrain at speed, and gets away
                      with it.'
                    priority: normal
                  v-harm-roll:
                    text: '{fight}, round {round}. {attacker} shoulders {car} for
                      {v_harm} v-harm. Roll at +{v_harm}. High is bad for {driver}.'
                    options:
                    - key: roll
                      label: Roll
                    - key: hand-over
                      label: Let {attacker} roll it
                      says: The {master} hands the v-harm roll to {attacker}.
                    fields:
                    - key: modifier
                      label: Modifier
                      type: number
                      default: 0
                      min: -10
                      max: 10
                    topic: the v-harm roll for {car}
                    rolls: true
                    priority: urgent
                  v-harm:
                    text: '{fight}, round {round}. {attacker} has shouldered {car}.
                      What happens to it? Pick {count}.'
                    options:
                    - key: crash
                      label: It crashes
                      says: '{car} crashes out of the battle with all aboard. The
                        {master} sets any harm.'
                    - key: spin-out
                      label: It spins out
                      says: '{car} spins out, and can’t pull ahead next round.'
                    topic: what v-harm does to {car}
                    priority: urgent
                  boarding-miss:
                    text: '{fight}, round {round}. {roller} misses the jump to {target}.'
                    options:
                    - key: hanging-on
                      label: Hanging on
                      says: '{roller} is left hanging on to {target}.'
                    - key: down
                      label: Down on the road
                      says: '{roller} hits the road, and is out of the battle.'
                    topic: '{roller}’s missed jump'
                    priority: urgent
                  hx-question:
                    text: '{asker} asks: “{question}”'
                    options:
                    - key: volunteer
                      label: That’s {character}
                      says: '{character} volunteers for {asker}’s “{question}”'
                    - key: pass
                      label: Pass
                      says: '{character} passes on {asker}’s question.'
                    topic: '{character}’s answer to {asker}'
                  hx-newcomer:
                    text: How well does {character} know {newcomer}? Pick {character}’s
                      Hx with them.
                    topic: '{character}’s Hx with {newcomer}'
                    priority: routine
                  want:
                    text: '{move}: which want troubles {roller}’s {owned}?'
                    says: '{roller} picks a want for their {owned}:'
                    topic: the want of {roller}’s {owned}
                    priority: routine
                    moment: session-start
                  cover-lifestyle:
                    text: '{target} can’t pay for their lifestyle. Does {character},
                      who has {barter} barter, cover it?'
                    options:
                    - key: pay-1
                      label: Pay 1 barter
                      says: '{character} pays 1 barter for {target} to get by.'
                    - key: pay-2
                      label: Pay 2 barter
                      says: '{character} pays 2 barter for {target} to live well.'
                    topic: whether {character} covers for {target}
                    priority: routine
                    moment: session-start
                  special-roll:
                    text: '{move} calls for a roll from {character}.'
                    options:
                    - key: roll
                      label: Roll
                    topic: the roll for {move}
                    rolls: true
                  choose:
                    text: '{move}: {question}'
                    says: '{chooser} chooses for {move}:'
                    topic: '{character}’s choice for {move}'
                  pick:
                    text: '{move}: {question}'
                    says: '{chooser} picks for {move}:'
                    topic: '{character}’s choice for {move}'
                  session-move:
                    text: Roll {move} for {character}.
                    options:
                    - key: roll
                      label: Roll
                    - key: skip
                      label: Skip
                      says: '{character} skips {move} this session.'
                    topic: '{character}’s roll for {move}'
                    rolls: true
                    priority: routine
                    moment: session-start
                  answer-question:
                    text: '{asker} asks{regarding}: “{question}”'
                    text_label: Your answer
                    says: '{asker} asked{regarding}: “{question}” {answerer} answers.'
                    topic: '{asker}’s question'
                    recap: questions
                  question-roller:
                    text: '{move}: what do you ask {roller}?'
                    fields:
                    - key: first
                      label: First question
                      type: text
                      default: ''
                    - key: second
                      label: Second question
                      type: text
                      default: ''
                    says: The {master} has questions for {roller}.
                    topic: the questions for {roller}
                  roll-request:
                    text: '{asker} asks {character} to roll {move}{at}{quote}'
                    options:
                    - key: roll
                      label: Roll
                    fields:
                    - key: modifier
                      label: Modifier
                      type: number
                      default: 0
                      min: -10
                      max: 10
                    - key: use_forward
                      label: Use forward
                      type: choice
                      default: 'yes'
                      choices:
                      - 'yes'
                      - 'no'
                    dismiss_label: Never mind
                    topic: '{character}’s roll for {move}'
                    rolls: true
                    priority: urgent
                  debt-called:
                    text: '{faction} calls in a Debt from {character}{quote}'
                    options:
                    - key: accept
                      label: Accept
                      says: '{character} agrees to do what {faction} asks{quote} The
                        Debt stands until it is done.'
                    - key: refuse
                      label: Refuse (+1 Debt)
                      says: '{character} turns {faction} down.'
                    text_label: Anything to say?
                    topic: '{faction}’s call on {character}'
                    recap: promises
                    recap_omits:
                    - refuse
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
  /api/v1/games/{key}/versions/:
    get:
      operationId: getVersions
      summary: List a game's versions, newest first
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - game files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VersionList'
              example:
                results:
                - version: 1
                  name: Low Tide
                  created_at: '2026-03-05T19:30:00Z'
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
      operationId: postVersions
      summary: Make a file the newest version of your game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Sending the same key again returns the first success and does
          nothing more.
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - game files
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/GameImportBody'
          application/json:
            schema:
              type: object
              description: A game file. Its JSON Schema is at /games/schema.json.
            example:
              name: Low Tide
              stats:
              - grit
              - wits
              fields:
              - label: Salt
                type: track
                max: 5
              moves:
              - name: Wade In
                stat: grit
                outcomes:
                  10+:
                    text: You are across.
                    effects:
                    - do: add
                      field: salt
                      amount: 1
                  7-9: You are across, and wet.
              pitch: Cross the flats before the sea does
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameImport'
              example:
                key: low-tide-6wbx1l3o
                name: Low Tide
                version: 2
                format: Tenplus game
                encoding: UTF-8
                notes: []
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
  /api/v1/games/import/:
    post:
      operationId: postImportGame
      summary: 'Import a game: a Tenplus file, a Foundry sheet configuration, or a
        zip of one with its items'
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
      tags:
      - game files
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/GameImportBody'
          application/json:
            schema:
              type: object
              description: A game file. Its JSON Schema is at /games/schema.json.
            example:
              name: Low Tide
              stats:
              - grit
              - wits
              fields:
              - label: Salt
                type: track
                max: 5
              moves:
              - name: Wade In
                stat: grit
                outcomes:
                  10+:
                    text: You are across.
                    effects:
                    - do: add
                      field: salt
                      amount: 1
                  7-9: You are across, and wet.
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDryRun'
              example:
                key: null
                name: Low Tide
                version: null
                format: Tenplus game
                encoding: UTF-8
                notes: []
                preview:
                  key: unsaved
                  name: Low Tide
                  edition: ''
                  authors: ''
                  master: MC
                  dice:
                  - 6
                  - 6
                  tiers:
                  - key: 6-
                    name: Miss
                  - key: 7-9
                    name: ''
                  stats:
                  - key: grit
                    label: grit
                    summary: ''
                  - key: wits
                    label: wits
                    summary: ''
                  stat_range:
                  - -3
                  - 3
                  playbooks: []
                  moves:
                  - key: wade-in
                    name: Wade In
                    summary: ''
                    text: ''
                    rolls: stat
                    group: basic
                    stat: grit
                    counter: ''
                    target: null
                    subject: null
                    weapon: false
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      10+: You are across.
                      7-9: You are across, and wet.
                  - key: stat-roll
                    name: Stat Roll
                    summary: Roll any stat, with no move attached
                    text: For the times when the table wants dice and no move fits.
                      Pick a stat, roll, and agree on what it means.
                    rolls: any-stat
                    group: basic
                    stat: ''
                    counter: ''
                    target: null
                    subject:
                      label: What for?
                      required: false
                    weapon: false
                    severity: false
                    listed: true
                    hold_options: []
                    results:
                      10+: A strong hit.
                      7-9: A weak hit.
                  gear: []
                  sheet_fields:
                  - key: salt
                    label: Salt
                    type: track
                    default: 0
                    derived: false
                    open: false
                    options: []
                    picks: []
                  cast_fields: []
                  blocks: []
                  fights: []
                  terrain: {}
                  stat_array: []
                  careers: []
                  origins: []
                  career_details: []
                  origin_details: []
                  start: null
                  cast_kinds:
                  - npc
                  threat_kinds: []
                  desk:
                    moves:
                    - Pull the group apart
                    - Back someone into a corner
                    - Hurt someone
                    - Hint at what is coming
                    - Cut to trouble somewhere else
                    - Take away something they rely on
                    - Name a price
                    - Bring out an unwelcome fact
                    - Lay out the risk, and ask what they do
                    - Dangle a chance, with a catch
                    - Let their own move backfire
                    - Have someone else act first
                    names:
                    - Abelard
                    - Adaeze
                    - Anouk
                    - Bastian
                    - Beatriz
                    - Calloway
                    - Cosima
                    - Dario
                    - Delphine
                    - Emeka
                    - Esme
                    - Farid
                    - Freya
                    - Gideon
                    - Greta
                    - Hana
                    - Hugo
                    - Idris
                    - Ines
                    - Jasper
                    - Jovana
                    - Kenji
                    - Kiri
                    - Leander
                    - Lucia
                    - Malik
                    - Maren
                    - Nadia
                    - Niall
                    - Odile
                    - Omar
                    - Priya
                    - Quentin
                    - Rosalind
                    - Ruben
                    - Saoirse
                    - Silas
                    - Tariq
                    - Thea
                    - Ulla
                    - Vikram
                    - Wanda
                    - Ximena
                    - Yusuf
                    - Zelda
                    threats: {}
                  features: []
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameImport'
              example:
                key: low-tide-kbv3l7ca
                name: Low Tide
                version: 1
                format: Tenplus game
                encoding: UTF-8
                notes: []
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
                id: 0hgdt1xxe9kyple4qw96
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
                id: 0hgdt1xwa546ori93gsz
                character: 0hgdt1xuivcpojlatqpd
                move: read-a-person
                subject: Rolfball
                amount: 1
                options:
                - key: truth
                  label: Are they being honest?
                - key: feeling
                  label: What feeling is under the surface?
                for_mc: false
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
                id: 0hgdt1xwa546ori93gsz
                character: 0hgdt1xuivcpojlatqpd
                move: read-a-person
                subject: Rolfball
                amount: 2
                options:
                - key: truth
                  label: Are they being honest?
                - key: feeling
                  label: What feeling is under the surface?
                for_mc: false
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
  /api/v1/hooks/{id}/:
    get:
      operationId: getOneHook
      summary: Read how a hook is doing
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - hooks
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hook'
              example:
                id: 0hgdt1xvlg8ee3guhkjg
                service: Discord
                hint: …ther
                member: null
                problem: ''
                stopped: false
                test: none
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
    delete:
      operationId: deleteOneHook
      summary: Remove a hook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - hooks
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
  /api/v1/hooks/{id}/test/:
    post:
      operationId: postHookTest
      description: It is sent within a few seconds. Read the hook's `test` to learn
        how it went.
      summary: Send a test to a hook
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
      - hooks
      security:
      - token: []
      - cookieAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hook'
              example:
                id: 0hgdt1xvlg8ee3guhkjg
                service: Discord
                hint: …ther
                member: null
                problem: ''
                stopped: false
                test: waiting
          description: Accepted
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
  /api/v1/images/{id}/:
    get:
      operationId: getOneImage
      summary: Read about a picture
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - images
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Image'
              example:
                id: 0hgdt1xvykgq4e4oxml8
                url: http://testserver/api/v1/images/0hgdt1xvykgq4e4oxml8/file/
                width: 128
                height: 64
                size: 438
                caption: The salt flats
                shown: false
                pins:
                - target: 0hgdt1xvjwowyg84zuox
                  name: The tanker
                  x: 0.4
                  y: 0.7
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
      operationId: patchOneImage
      summary: Caption a picture
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - images
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCaptionBody'
            example:
              caption: The road to the pumps
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Image'
              example:
                id: 0hgdt1xvykgq4e4oxml8
                url: http://testserver/api/v1/images/0hgdt1xvykgq4e4oxml8/file/
                width: 128
                height: 64
                size: 438
                caption: The road to the pumps
                shown: false
                pins:
                - target: 0hgdt1xvjwowyg84zuox
                  name: The tanker
                  x: 0.4
                  y: 0.7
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
      operationId: deleteOneImage
      description: It can't be undone.
      summary: Delete a picture that is not in use
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - images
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
  /api/v1/images/{id}/crop/:
    post:
      operationId: postCrop
      description: It is for a portrait, and at most 800 pixels wide.
      summary: Make a new picture from a square of this one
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
      - images
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CropBody'
            example:
              x: 0.25
              y: 0.5
              zoom: 1.5
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Image'
              example:
                id: 0hgdt6wg45c8dzekj09j
                url: http://testserver/api/v1/images/0hgdt6wg45c8dzekj09j/file/
                width: 43
                height: 43
                size: 294
                caption: ''
                shown: false
                pins: []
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
  /api/v1/images/{id}/file/:
    get:
      operationId: getImageFile
      description: It never changes, so you can keep it.
      summary: Fetch a picture's file
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: size
        schema:
          enum:
          - full
          - medium
          - small
          type: string
          default: full
          minLength: 1
        description: Their longest sides are at most 3072, 800 and 256 pixels.
      tags:
      - images
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            image/webp:
              schema:
                type: string
                format: binary
              example: (the file)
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
  /api/v1/images/{id}/pins/:
    post:
      operationId: postPins
      description: Players see a pin only while they can see what it stands for.
      summary: Place or move a pin, as the MC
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
      - uses
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PinBody'
            example:
              target: 0hgdt1xvpb4ma1ic15h2
              x: 0.6
              y: 0.25
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Image'
              example:
                id: 0hgdt1xvykgq4e4oxml8
                url: http://testserver/api/v1/images/0hgdt1xvykgq4e4oxml8/file/
                width: 128
                height: 64
                size: 438
                caption: The salt flats
                shown: false
                pins:
                - target: 0hgdt1xvjwowyg84zuox
                  name: The tanker
                  x: 0.4
                  y: 0.7
                - target: 0hgdt1xvpb4ma1ic15h2
                  name: The Thirst
                  x: 0.6
                  y: 0.25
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
  /api/v1/images/{id}/pins/{target}/:
    delete:
      operationId: deleteOnePin
      summary: Remove a pin, as the MC
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: target
        schema:
          type: string
        required: true
      tags:
      - uses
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
                id: 0hgdt1xyao8cu00s4pjv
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
  /api/v1/members/{id}/hooks/:
    post:
      operationId: postOwnHooks
      description: The message comes only while you are away, and names only the campaign.
        Nobody else knows of the hook.
      summary: Be told at another service when something waits on you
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
      - hooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HookBody'
            example:
              url: pover://notarealuser@notarealtoken
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hook'
              example:
                id: 0hgdt6wg45chdjs6u3vv
                service: Pushover
                hint: …oken
                member: 0hgdt1xubxcnfnx7fl9t
                problem: ''
                stopped: false
                test: none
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
                id: 0hgdt1xvjwowyg84zuox
                kind: vehicle
                name: The tanker
                description: ''
                portrait: null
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
                tags: []
                values: {}
                block: ''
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
                id: 0hgdt1xvjwowyg84zuox
                kind: vehicle
                name: The tanker
                description: ''
                portrait: null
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
                tags: []
                values: {}
                block: ''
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
  /api/v1/npcs/{id}/cargo/:
    post:
      operationId: postMachineCargo
      summary: Add cargo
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
              $ref: '#/components/schemas/NewCargoBody'
            example:
              name: Water ice
              cargo_class: 0
              origin: Europa
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cargo'
              example:
                id: 0hgdt6wg45caxrggicqc
                name: Water ice
                cargo_class: 0
                origin: Europa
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
              $ref: '#/components/schemas/HarmBody'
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
                id: 0hgdt1xvjwowyg84zuox
                kind: vehicle
                name: The tanker
                description: ''
                portrait: null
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
                tags: []
                values: {}
                block: ''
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
                id: 0hgdt1xvse82kxhlyrrp
                title: Places
                text: '- The hold'
                shown: true
                images:
                - 0hgdt1xvykgq4e4oxml8
                to: []
                read_only: false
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
                id: 0hgdt1xvse82kxhlyrrp
                title: Places
                text: |-
                  - The hold
                  - The culvert
                shown: true
                images:
                - 0hgdt1xvykgq4e4oxml8
                to: []
                read_only: false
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
  /api/v1/pages/{id}/images/:
    post:
      operationId: postPageImages
      description: Whoever can read the page can then see the picture.
      summary: Add a picture to a page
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
      - uses
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChosenImageBody'
            example:
              image: 0hgdt1xvykgq4e4oxml8
        required: true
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
                id: 0hgdt1xvse82kxhlyrrp
                title: Places
                text: '- The hold'
                shown: true
                images:
                - 0hgdt1xvykgq4e4oxml8
                to: []
                read_only: false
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
  /api/v1/pages/{id}/images/{image}/:
    delete:
      operationId: deleteOnePageImage
      summary: Take a picture off a page
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: image
        schema:
          type: string
        required: true
      tags:
      - uses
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
    patch:
      operationId: patchOnePlaybook
      summary: Edit an added playbook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - playbooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlaybookBody'
            example:
              moves:
              - sixth-sense
              - ice-cold
              picks: 1
              barter: 2
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedPlaybook'
              example:
                id: 0hgdt1xvid4tu3oqghop
                name: Quarantine
                stat_lines:
                - - 2
                  - 0
                  - 0
                  - 1
                  - -1
                based_on: ''
                summary: ''
                text: ''
                moves:
                - sixth-sense
                - ice-cold
                given: []
                picks: 1
                special: ''
                barter: 2
                blocks: []
                hx_questions: []
                hx_rest: 1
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
      operationId: deleteOnePlaybook
      summary: Remove an added playbook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - playbooks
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
                id: 0hgdt1xwcgg09glm9tmj
                kind: read-a-sitch
                state: answered
                character: 0hgdt1xuivcpojlatqpd
                event: 35
                text: Keeler reads the sitch. Ask the MC 1 of these.
                options:
                - key: route
                  label: How do I get out, in or past most easily?
                - key: vulnerable
                  label: Whom could I most easily hurt?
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
                id: 0hgdt1xwcgg09glm9tmj
                kind: read-a-sitch
                state: dismissed
                character: 0hgdt1xuivcpojlatqpd
                event: 35
                text: Keeler reads the sitch. Ask the MC 1 of these.
                options:
                - key: route
                  label: How do I get out, in or past most easily?
                - key: vulnerable
                  label: Whom could I most easily hurt?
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
                id: 0hgdt1xygugb5xmhbqpx
                event: 12
                character: 0hgdt1xy61k830jbf08v
                move: access
                dice:
                - 5
                - 5
                keep: ''
                typed: true
                modifiers:
                - label: interface
                  value: 0
                total: 10
                tier: 10+
                result: The system is open.
                visibility: table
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
              data_point: 0hgdt1xydrc9h2h9adq0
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
                id: 0hgdt1xygugb5xmhbqpx
                event: 12
                character: 0hgdt1xy61k830jbf08v
                move: access
                dice:
                - 5
                - 5
                keep: ''
                typed: true
                modifiers:
                - label: interface
                  value: 0
                - label: Data Point
                  value: 1
                total: 11
                tier: 10+
                result: The system is open.
                visibility: table
                open: true
                undone: false
                revisions:
                - event: 13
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
  /api/v1/rolls/{id}/reveal/:
    post:
      operationId: postRevealRoll
      summary: Show the table a secret roll, as the MC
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
                id: 0hgdt1xx7bkwwlehysuv
                event: 45
                character: 0hgdt1xul6o5ibz7qnc7
                move: under-fire
                dice:
                - 4
                - 4
                keep: ''
                typed: true
                modifiers:
                - label: cool
                  value: 0
                total: 8
                tier: 7-9
                result: A moment of faltering. The MC may name what it costs.
                visibility: table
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
                id: 0hgdt1xygugb5xmhbqpx
                event: 12
                character: 0hgdt1xy61k830jbf08v
                move: access
                dice:
                - 5
                - 5
                keep: ''
                typed: true
                modifiers:
                - label: interface
                  value: 0
                - label: The alarm
                  value: -2
                total: 8
                tier: 7-9
                result: The system is open, but someone has noticed.
                visibility: table
                open: true
                undone: false
                revisions:
                - event: 13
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
                19:30:00,move,Mara,Mara hides the move Go to Market.,,,,,,,,table,,,\r\n16,2026-03-05
                19:30:00,faction,Mara,The Water Guild is now a faction in play.,,,,,,,,table,,,\r\n17,2026-03-05
                19:30:00,campaign,Mara,Mara adds a playbook.,Playbook: Quarantine,,,,,,,table,,,\r\n18,2026-03-05
                19:30:00,cast,Mara,The tanker (Keeler’s vehicle) joins the cast.,,,,,,,,table,,,\r\n"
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

                **This copy has parts that are hidden from the table. Take care whom you share it with.**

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
                    Insight: 1
                    Read a Person: 1
                    Read a Sitch: 1
                  tiers:
                    10+: 1
                    7-9: 1
                dice:
                  '10': 4
                  '7': 3
                  '8': 3
                  '5': 1
                  '11': 1
                  '9': 2
                  '4': 1
                  '6': 1
                parts:
                - key: battles
                  title: Battles
                  lines:
                  - event: 41
                    text: 'Road War, 0 rounds: Dez, Nix and Keeler against Rolf. Still
                      going.'
                    secret: false
                  - event: 46
                    text: 'Free-for-All, 0 rounds: Rolf. Still going.'
                    secret: false
                - key: advancement
                  title: Experience and improvements
                  lines:
                  - event: 32
                    text: Keeler gains the move Merciless.
                    secret: false
                  - event: 51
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
              example: |
                # Salt Flats: Session 1

                **This copy has parts that are hidden from the table. Take care whom you share it with.**

                Begun 2026-03-05 at 19:30. Times are in UTC.

                ## Who rolled what

                - **Marie**: Stat Roll ×12
                - **Keeler**: Insight, Read a Person, Read a Sitch
                - **Bish**: Under Fire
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
  /api/v1/specials/{id}/:
    delete:
      operationId: deleteOneProposal
      summary: Take back a proposal, or put away one that was declined
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - specials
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
  /api/v1/specials/{id}/answer/:
    post:
      operationId: postAnswerProposal
      summary: Agree to a special, or decline it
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
      - specials
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalAnswerBody'
            example:
              agree: true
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
  /api/v1/spectators/{id}/:
    delete:
      operationId: deleteOneSpectator
      summary: Revoke a spectator link and its token
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - spectators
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
                id: 0hgdt1xvpb4ma1ic15h2
                name: The Thirst
                kind: affliction
                impulse: To linger
                description: ''
                cast: ''
                stakes: ''
                shown: true
                type: ''
                in_play: true
                ring: ''
                direction: ''
                heading: ''
                members: []
                links: []
                moves: []
                clocks:
                - id: 0hgdt1xvquo6cql3espa
                  threat: 0hgdt1xvpb4ma1ic15h2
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
              ring: near
              direction: in
              links:
              - 0hgdt1xvtxsnk654u9f7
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
                id: 0hgdt1xvpb4ma1ic15h2
                name: The Thirst
                kind: affliction
                impulse: To linger
                description: ''
                cast: ''
                stakes: ''
                shown: true
                type: ''
                in_play: true
                ring: near
                direction: in
                heading: ''
                members: []
                links:
                - 0hgdt1xvtxsnk654u9f7
                moves: []
                clocks:
                - id: 0hgdt1xvquo6cql3espa
                  threat: 0hgdt1xvpb4ma1ic15h2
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
  /api/v1/unread/:
    get:
      operationId: getUnread
      summary: Count what waits on you and what is unread, in each campaign
      tags:
      - unread
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewsList'
              example:
                results:
                - campaign: 0hgdt1xu8u8l2fsgrgar
                  read: 0
                  waiting: 8
                  unread: 38
                  for_you: 0
                - campaign: 0hgdt1xuv7s4gu5qzu6k
                  read: 0
                  waiting: 0
                  unread: 10
                  for_you: 0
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
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 20
              minimum: -20
            maxItems: 30
          maxItems: 10
        moves:
          type: array
          items:
            type: string
            maxLength: 40
          description: Keys of moves that can be learned. A custom move can also name
            this as its `playbook`.
          maxItems: 30
        given:
          type: array
          items:
            type: string
            maxLength: 40
          description: Those of its moves that a new character always has.
          maxItems: 30
        picks:
          type: integer
          maximum: 10
          minimum: 0
          description: How many more a new character picks.
        special:
          type: string
          description: The key of its special.
          maxLength: 40
        barter:
          type: integer
          maximum: 999
          minimum: 0
        blocks:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the blocks that a new character has.
          maxItems: 30
        hx_questions:
          type: array
          items:
            $ref: '#/components/schemas/HxQuestion'
        hx_rest:
          type: integer
          maximum: 3
          minimum: -2
          description: The Hx with whoever is the answer to no question.
        id:
          type: string
        based_on:
          type: string
      required:
      - barter
      - based_on
      - blocks
      - given
      - hx_questions
      - hx_rest
      - id
      - moves
      - name
      - picks
      - special
      - stat_lines
      - summary
      - text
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
    Affected:
      type: object
      properties:
        kind:
          type: string
          description: dice, tier, stat, field, cast field, block, move, playbook,
            module or setting
        key:
          type: string
        name:
          type: string
        change:
          type: string
          description: goes, changes or comes
        characters:
          type: array
          items:
            type: string
          description: The names of those who have it.
        note:
          type: string
      required:
      - change
      - characters
      - key
      - kind
      - name
      - note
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
            maximum: 100
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 7
    AssetChoice:
      type: object
      properties:
        key:
          type: string
          description: Its key in a new character's `gear_choices`.
        label:
          type: string
        options:
          type: array
          items:
            type: string
          description: The keys of blocks, of which one is taken.
      required:
      - key
      - label
      - options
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
    Block:
      type: object
      properties:
        key:
          type: string
          description: 'The start of its keys in `values`: `vehicle-2`.'
        block:
          type: string
          description: 'Which of the game''s blocks it is: `vehicle`.'
        name:
          type: string
        unsettled:
          type: array
          items:
            $ref: '#/components/schemas/Unsettled'
          description: Its lists with too few taken, or too many.
        by_hand:
          type: array
          items:
            type: string
          description: Its keys in `values` that are set by hand in place of being
            worked out.
      required:
      - block
      - by_hand
      - key
      - name
      - unsettled
    BlockBody:
      type: object
      properties:
        block:
          type: string
          description: The key of one of the game's blocks, such as `vehicle`.
          minLength: 1
          maxLength: 40
      required:
      - block
    BoardBody:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 100
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 7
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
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
        game_version:
          type: integer
          nullable: true
          readOnly: true
          description: Null for a built-in game.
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
        specials:
          type: boolean
        blind_battles:
          type: boolean
        paused:
          type: boolean
        archived:
          type: boolean
      required:
      - archived
      - blind_battles
      - game
      - game_version
      - id
      - invite_code
      - lifestyle
      - member
      - name
      - paused
      - role
      - seq
      - session
      - specials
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
    Career:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        summary:
          type: string
        moves:
          type: array
          items:
            type: string
          description: The keys of its skills.
        workspaces:
          type: array
          items:
            type: string
        triggers:
          type: array
          items:
            type: string
      required:
      - key
      - moves
      - name
      - summary
      - triggers
      - workspaces
    Cargo:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          minLength: 1
          maxLength: 80
        cargo_class:
          type: integer
          maximum: 9
          minimum: 0
        origin:
          type: string
          description: Where it came from.
          maxLength: 80
      required:
      - cargo_class
      - id
      - name
      - origin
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
        portrait:
          type: string
          nullable: true
          description: A picture's id, or null. To set a new one, you must be its
            uploader or an MC.
          maxLength: 40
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
        ticks:
          type: object
          additionalProperties:
            type: integer
          description: How often each line of the playbook's list has been taken.
            `other` counts those off the list.
        advanced:
          type: array
          items:
            type: string
          description: The keys of the basic moves that they have advanced.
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
        built:
          type: boolean
          description: Their playbook made them.
        known_moves:
          type: array
          items:
            $ref: '#/components/schemas/KnownMove'
        values:
          type: object
          additionalProperties: {}
          description: All of the game's and the blocks' fields, touched or not.
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
          readOnly: true
        temporary_rules:
          type: array
          items:
            $ref: '#/components/schemas/TemporaryRule'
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
          description: Empty for a spectator, as is any long text in `values`.
        private_notes:
          type: string
          nullable: true
          description: Null but for their player and the MCs.
      required:
      - advanced
      - answers
      - armor
      - barter
      - blocks
      - built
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
      - known_moves
      - look
      - name
      - notes
      - ongoing
      - origin
      - owns
      - playbook
      - player
      - portrait
      - private_notes
      - promises
      - stabilized
      - stats
      - status
      - suspended_highlights
      - temporary_rules
      - ticks
      - toughness
      - trigger
      - trigger_met_in
      - values
      - workspace
      description: Every character has every field, empty where its game has no use
        for it.
    CharacterDryRun:
      type: object
      properties:
        character:
          type: string
          nullable: true
          description: Null in a dry run, and for an NPC.
        npc:
          type: string
          nullable: true
          description: The card that a Foundry NPC becomes, in a game with fields
            for the cast.
        encoding:
          type: string
          description: UTF-8, UTF-16, UTF-32 or Windows-1252.
        notes:
          type: array
          items:
            type: string
          description: What was not carried over.
        preview:
          allOf:
          - $ref: '#/components/schemas/Preview'
          readOnly: true
      required:
      - character
      - encoding
      - notes
      - npc
      - preview
    CharacterImport:
      type: object
      properties:
        character:
          type: string
          nullable: true
          description: Null in a dry run, and for an NPC.
        npc:
          type: string
          nullable: true
          description: The card that a Foundry NPC becomes, in a game with fields
            for the cast.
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
      - npc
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
    ChosenImageBody:
      type: object
      properties:
        image:
          type: string
          description: The id of a picture that you uploaded or, for an MC, of any.
          minLength: 1
          maxLength: 40
      required:
      - image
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
        conditions:
          type: array
          items:
            type: string
          description: The keys of its *if* rules that hold.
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
      - conditions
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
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
    Copies:
      type: object
      properties:
        campaign:
          type: string
        npcs:
          type: array
          items:
            type: string
          description: The ids of the copies.
        threats:
          type: array
          items:
            type: string
      required:
      - campaign
      - npcs
      - threats
    CopyBody:
      type: object
      properties:
        to:
          type: string
          description: Another campaign of which you are an MC.
          minLength: 1
          maxLength: 40
        npcs:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 200
        threats:
          type: array
          items:
            type: string
            maxLength: 40
          description: Each brings its cast and its clocks.
          maxItems: 200
      required:
      - to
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
            maximum: 100
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 7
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
    CropBody:
      type: object
      properties:
        x:
          type: number
          format: double
          maximum: 1
          minimum: 0
          default: 0.5
          description: The square's centre, from 0 at the left to 1 at the right.
        y:
          type: number
          format: double
          maximum: 1
          minimum: 0
          default: 0.5
          description: From 0 at the top to 1 at the bottom.
        zoom:
          type: number
          format: double
          maximum: 8
          minimum: 1
          default: 1.0
          description: At 1 it is the largest that fits, and at 2 half as wide.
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
        short_name:
          type: string
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        group:
          enum:
          - basic
          - extra
          - learned
          - special
          type: string
          description: Everyone has the table's `basic` and `extra` moves, but not
            its `learned` ones.
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - armor
          - field
          - counter
          - number
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        stat_against_pc:
          type: string
          description: A stat or `hx`, rolled instead when the target is a player's
            character.
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        field:
          type: string
          description: The key of the sheet's number that it rolls.
          maxLength: 500
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        cost:
          nullable: true
          description: '`{field, least, most}`'
        target:
          nullable: true
          description: '`{label, kinds, required}`'
        subject:
          nullable: true
          description: '`{label, required}`'
        moment:
          enum:
          - session-start
          - ''
          type: string
          description: When its player is asked to make it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Result'
        advanced:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Result'
        options:
          description: 'The list that its `choose` effects share: `{label, effects}`.'
        hold:
          description: '`{options, lapses, asks_subject}`'
        gains:
          description: The effects of gaining it.
        rules:
          description: Its standing rules, as in a game's file.
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on, where that is only words.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        based_on:
          type: string
          description: The built-in move that it was copied from, whose own steps
            it may keep.
          maxLength: 40
        key:
          type: string
        character:
          type: string
          nullable: true
        playbook:
          type: string
        secret:
          type: boolean
          description: Only its character's player and the MCs know of it, and it
            is always rolled in secret.
        replaces:
          type: string
          description: The key of the built-in move whose place it takes, if any.
        inherited:
          type: object
          additionalProperties: {}
          description: What it has from the move that it is based on, and can't change.
      required:
      - advanced
      - based_on
      - character
      - cost
      - counter
      - field
      - gains
      - group
      - hold
      - hold_options
      - inherited
      - key
      - modifier
      - moment
      - name
      - options
      - playbook
      - replaces
      - results
      - rolls
      - rules
      - secret
      - short_name
      - stat
      - stat_against_pc
      - subject
      - summary
      - swap_move
      - swap_stat
      - target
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold, such as `false-identity`.
          maxItems: 30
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
    Desk:
      type: object
      properties:
        moves:
          type: array
          items:
            type: string
          description: What the MC can do on a miss.
        names:
          type: array
          items:
            type: string
          description: For NPCs.
        threats:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ThreatLists'
          description: By kind.
      required:
      - moves
      - names
      - threats
    Draft:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
          nullable: true
          description: The game that it is a draft of.
        last_edit:
          type: string
          description: What undo would take back.
        edited_at:
          type: string
          format: date-time
      required:
      - edited_at
      - game
      - id
      - last_edit
      - name
    DraftList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Draft'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Edit:
      type: object
      properties:
        says:
          type: string
          description: What was done, and what came or went with it.
        key:
          type: string
          description: Of the part that was added, if one was.
      required:
      - key
      - says
    EndRuleBody:
      type: object
      properties:
        choice:
          type: string
          description: One of the rule's `endings`, if it ends in that way.
          maxLength: 40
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
          - whisper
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
        mc_notes:
          type: string
          nullable: true
          description: Null but for the MCs.
      required:
      - description
      - id
      - mc_notes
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
    FieldOption:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        text:
          type: string
        pick:
          type: string
          description: The pick that it counts against, if not the first.
        times:
          type: integer
          description: How often it can be taken.
      required:
      - key
      - label
      - pick
      - text
      - times
    FieldOptionBody:
      type: object
      properties:
        key:
          type: string
          description: Left out for a new one.
          maxLength: 500
        label:
          type: string
          description: One without any is left out.
          maxLength: 500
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
    FreeDiceBody:
      type: object
      properties:
        visibility:
          enum:
          - table
          - mc
          - whisper
          type: string
          description: '`mc` is for you and the MCs. `whisper` follows from `to`.'
        to:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: The ids of the members to whisper to. Only they, you and the
            MCs see it.
          maxItems: 100
        speaker:
          type: string
          description: The id of a character or a cast member of yours, to speak as.
          maxLength: 40
        speaker_name:
          type: string
          description: 'For the MC: the name to speak under, in place of the speaker''s
            own.'
          maxLength: 80
        formula:
          type: string
          description: Such as `2d6+1`, `d20` or `4d6kh3`.
          minLength: 1
          maxLength: 100
        label:
          type: string
          description: What the dice are for.
          maxLength: 500
      required:
      - formula
    Game:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        edition:
          type: string
          description: How it differs from the game's other editions, if it has any.
        authors:
          type: string
        master:
          type: string
          description: What the game calls its game master.
        dice:
          type: array
          items:
            type: integer
          description: How many sides each has.
        tiers:
          type: array
          items:
            $ref: '#/components/schemas/Tier'
          description: Lowest first.
        stats:
          type: array
          items:
            $ref: '#/components/schemas/Stat'
        stat_range:
          type: array
          items:
            type: integer
          description: The lowest and the highest.
        playbooks:
          type: array
          items:
            $ref: '#/components/schemas/Playbook'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        gear:
          type: array
          items:
            $ref: '#/components/schemas/Item'
        sheet_fields:
          type: array
          items:
            $ref: '#/components/schemas/SheetField'
          description: Those that every sheet has.
        cast_fields:
          type: array
          items:
            $ref: '#/components/schemas/SheetField'
          description: Those that every card in the cast has.
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/GameBlock'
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
          readOnly: true
        origins:
          type: array
          items:
            type: string
          readOnly: true
        career_details:
          type: array
          items:
            $ref: '#/components/schemas/Career'
        origin_details:
          type: array
          items:
            $ref: '#/components/schemas/Origin'
        start:
          allOf:
          - $ref: '#/components/schemas/Start'
          nullable: true
          description: What a new character with careers takes.
        cast_kinds:
          type: array
          items:
            type: string
        threat_kinds:
          type: array
          items:
            type: string
        desk:
          allOf:
          - $ref: '#/components/schemas/Desk'
          description: The MC's lists. Those that the game leaves out are filled in.
        features:
          type: array
          items:
            type: string
          description: A route that needs any other gets `not-in-this-game`.
      required:
      - authors
      - blocks
      - career_details
      - careers
      - cast_fields
      - cast_kinds
      - desk
      - dice
      - edition
      - features
      - fights
      - gear
      - key
      - master
      - moves
      - name
      - origin_details
      - origins
      - playbooks
      - sheet_fields
      - start
      - stat_array
      - stat_range
      - stats
      - terrain
      - threat_kinds
      - tiers
    GameBlock:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        text:
          type: string
        several:
          type: boolean
          description: A sheet can have more than one.
        sheet_fields:
          type: array
          items:
            $ref: '#/components/schemas/SheetField'
          description: In `values`, each is `BLOCK-FIELD`.
      required:
      - key
      - name
      - several
      - sheet_fields
      - text
    GameDryRun:
      type: object
      properties:
        key:
          type: string
          nullable: true
          description: Null in a dry run.
        name:
          type: string
        version:
          type: integer
          nullable: true
        format:
          type: string
        encoding:
          type: string
          description: UTF-8, UTF-16, UTF-32 or Windows-1252.
        notes:
          type: array
          items:
            type: string
          description: What was left out, and why.
        preview:
          $ref: '#/components/schemas/Game'
      required:
      - encoding
      - format
      - key
      - name
      - notes
      - preview
      - version
    GameImport:
      type: object
      properties:
        key:
          type: string
          nullable: true
          description: Null in a dry run.
        name:
          type: string
        version:
          type: integer
          nullable: true
        format:
          type: string
        encoding:
          type: string
          description: UTF-8, UTF-16, UTF-32 or Windows-1252.
        notes:
          type: array
          items:
            type: string
          description: What was left out, and why.
      required:
      - encoding
      - format
      - key
      - name
      - notes
      - version
    GameImportBody:
      type: object
      properties:
        file:
          type: string
          format: binary
        text:
          type: string
          description: What was pasted, in place of a file.
        name:
          type: string
          description: What to call the game, if not what its file does.
          maxLength: 80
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
          description: With what ammunition or a silencer does to them.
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
    GearChoice:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        options:
          type: array
          items:
            type: string
          description: Keys of the game's `gear`.
        count:
          type: integer
        optional:
          type: boolean
          description: Fewer may be taken, or none.
      required:
      - count
      - key
      - label
      - optional
      - options
    GigBody:
      type: object
      properties:
        gig:
          type: string
          description: What the work is.
          maxLength: 500
        pay:
          type: integer
          maximum: 4
          minimum: 2
          description: Only the MC can make it other than 3.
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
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
    HiddenMove:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
      required:
      - key
      - name
    HiddenMoveList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HiddenMove'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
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
        for_mc:
          type: boolean
          description: The MC holds it over this character.
      required:
      - amount
      - character
      - for_mc
      - id
      - move
      - options
      - subject
    Hook:
      type: object
      properties:
        id:
          type: string
        service:
          type: string
        hint:
          type: string
          description: The end of the address, if that gives nothing away.
        member:
          type: string
          nullable: true
          description: Null for one of the table’s.
        problem:
          type: string
          description: Why the last message failed. Empty if it didn’t.
        stopped:
          type: boolean
          description: Nothing is sent until a test gets through.
        test:
          enum:
          - none
          - waiting
          - sent
          - failed
          type: string
          description: How the last test went.
      required:
      - hint
      - id
      - member
      - problem
      - service
      - stopped
      - test
    HookBody:
      type: object
      properties:
        url:
          type: string
          description: A Discord webhook’s address, or an Apprise one. It is never
            given back.
          minLength: 1
          maxLength: 500
      required:
      - url
    HookList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Hook'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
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
    HxQuestion:
      type: object
      properties:
        text:
          type: string
          description: One without any is left out.
          maxLength: 500
        value:
          type: integer
          maximum: 3
          minimum: -2
          description: The Hx that its answer gives.
        several:
          type: boolean
          description: Any number of characters can be its answer.
      required:
      - several
      - text
      - value
    HxQuestionBody:
      type: object
      properties:
        question:
          type: integer
          maximum: 99
          minimum: 0
          description: Its place among the playbook's questions, from 0.
      required:
      - question
    HxRoundBody:
      type: object
      properties:
        answers:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 40
          description: For each of the playbook's questions, in order, the ids of
            the characters who are its answer.
        rest:
          type: object
          additionalProperties:
            type: integer
            maximum: 3
            minimum: -2
          description: By id, a value for a character who is not named, in place of
            the playbook's.
        override:
          type: boolean
          description: 'For the MC: waive the playbook''s rules on how many are named.'
      required:
      - answers
    Image:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          format: uri
          description: Its file, which takes the same token or cookie as any route.
        width:
          type: integer
        height:
          type: integer
        size:
          type: integer
          description: The bytes that it takes of the campaign's quota.
        caption:
          type: string
        shown:
          type: boolean
          description: It is on every screen now.
        pins:
          type: array
          items:
            $ref: '#/components/schemas/Pin'
          description: Those of the cast and the threats that you may see.
      required:
      - caption
      - height
      - id
      - pins
      - shown
      - size
      - url
      - width
    ImageList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Image'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Impact:
      type: object
      properties:
        affected:
          type: array
          items:
            $ref: '#/components/schemas/Affected'
        ends:
          type: array
          items:
            type: string
          description: What is in play, and would not come back if the campaign went
            back.
      required:
      - affected
      - ends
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
        match:
          type: boolean
          nullable: true
          description: Take each move that has the name of one of the game's as that
            known move, and not as a custom one. It adds no stat bonus or anything
            else. It is true unless given in a game that was uploaded.
      required:
      - file
    ImproveBody:
      type: object
      properties:
        prompt:
          type: string
          description: The prompt that this answers. Left out, it is the character's
            oldest improvement.
          maxLength: 40
        choice:
          type: string
          description: One of the `improvement` prompt's options, or `new-playbook`
            after 12:00.
          minLength: 1
          maxLength: 40
        picks:
          type: array
          items:
            type: string
            maxLength: 40
          description: The move, the stat, the moves to advance, or the new playbook's
            moves.
          maxItems: 30
        text:
          type: string
          description: 'For `other`: what it is.'
          maxLength: 500
        playbook:
          type: string
          description: The playbook to change to.
          maxLength: 80
        keep:
          type: array
          items:
            type: string
            maxLength: 500
          description: What stays on changing playbook, as `move:KEY`, `block:KEY`
            and `gear:ID`. Left out, all of it.
          maxItems: 1000
        override:
          type: boolean
          description: 'For the MC: allow what the list doesn''t.'
      required:
      - choice
    ImprovementBody:
      type: object
      properties:
        key:
          type: string
          description: '`stat:KEY`, `own`, `borrow` or that of a line it has. Left
            out for a new one in words.'
          maxLength: 40
        label:
          type: string
          maxLength: 500
        times:
          type: integer
          maximum: 20
          minimum: 1
          description: How often it can be taken.
        most:
          type: integer
          maximum: 20
          minimum: -20
          description: How high a stat may go by it.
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
    Item:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        text:
          type: string
        harm:
          type: integer
          nullable: true
        armor:
          type: integer
          nullable: true
        ranges:
          type: array
          items:
            type: string
        tags:
          type: array
          items:
            type: string
      required:
      - armor
      - harm
      - key
      - name
      - ranges
      - tags
      - text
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
    KnownMove:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
      required:
      - key
      - name
    KnownMoveBody:
      type: object
      properties:
        move:
          type: string
          description: The key of any of the game's moves that has to be learned.
          minLength: 1
          maxLength: 40
        buy:
          type: boolean
          description: Pay for a skill in experience. One from beyond their careers
            and origin takes the MC.
      required:
      - move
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
    ListOrderBody:
      type: object
      properties:
        ids:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: These come first, and the rest follow as they were. An id that
            is not in the list is passed over.
          maxItems: 5000
        of:
          enum:
          - npcs
          - threats
          - pages
          type: string
      required:
      - ids
      - of
    Look:
      type: object
      properties:
        label:
          type: string
        options:
          type: array
          items:
            type: string
      required:
      - label
      - options
    LookBody:
      type: object
      properties:
        label:
          type: string
          maxLength: 80
        options:
          type: array
          items:
            type: string
            maxLength: 500
          maxItems: 30
    MakeMoveBody:
      type: object
      properties:
        move:
          type: string
          minLength: 1
          maxLength: 40
        stat:
          type: string
          description: For a move that lets you pick, or whose stat one of your moves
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
        visibility:
          enum:
          - table
          - mc
          type: string
          description: '`mc` keeps the roll, and what follows, for the roller and
            the MCs.'
        dice:
          type: array
          items:
            type: integer
            maximum: 100
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 7
        keep:
          enum:
          - best
          - worst
          - ''
          type: string
          description: Roll one more die, and keep the best or the worst.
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
          description: What a move with a cost spends, or the number that a move asks
            for.
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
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
          description: The roller's gear, vehicle or, for a battle move, gang, in
            place of `amount` and `ap`.
          maxLength: 40
        vehicle:
          type: string
          description: The one that a road move is made from. Left out, the roller's
            own; blank, none.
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
    MakingBody:
      type: object
      properties:
        step:
          type: string
          description: What the step is called. Leave it empty once you have stopped.
          maxLength: 80
        playbook:
          type: string
          description: The key of the playbook, once you have picked one.
          maxLength: 80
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
          - want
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
    MarkingBody:
      type: object
      properties:
        on_miss:
          type: boolean
        track:
          type: integer
          maximum: 20
          minimum: 1
          description: How many marks earn an improvement.
        field:
          type: string
          description: The key of a track that takes the marks.
          maxLength: 40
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
          description: stat, any-stat, hx, armor, counter, field, number, dice, formula
            or nothing
        group:
          type: string
          description: Everyone has `basic` and `extra` moves, but not `learned` ones
            or a `special`.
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
      - group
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
          type: string
          description: The key of one of your games. The campaign plays its newest
            version.
          minLength: 1
          maxLength: 40
      required:
      - game
      - name
    NewCargoBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        cargo_class:
          type: integer
          maximum: 9
          minimum: 0
        origin:
          type: string
          description: Where it came from.
          maxLength: 80
      required:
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
            maximum: 20
            minimum: -20
          description: Each within the game's range, usually -3 to 3.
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
        advanced:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of basic moves, whose rolls can then have the tier
            `12+`.
          maxItems: 30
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
        values:
          type: object
          additionalProperties:
            nullable: true
          description: Only the keys named are changed. A new value for a worked-out
            field is set by hand.
        moves:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the moves picked, with or without the playbook's
            `given` ones. With this, the playbook builds the character, and `stats`
            are those before any bonus.
          maxItems: 30
        gear_choices:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
              maxLength: 40
            maxItems: 30
          description: 'With `moves`: by the key of each of the playbook''s `gear`
            lists, the keys of what is taken from it.'
        override:
          type: boolean
          description: 'For the MC: allow a choice that the playbook doesn''t.'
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
    NewDraftBody:
      type: object
      properties:
        game:
          type: string
          description: The key of a game of yours, to work on its next version.
          maxLength: 40
        copy:
          type: string
          description: The key of any game that you have, to start a new one from
            it.
          maxLength: 40
        name:
          type: string
          description: Required for a blank game.
          maxLength: 80
        stats:
          type: array
          items:
            type: string
            maxLength: 80
          description: The names of a blank game's stats.
          maxItems: 20
    NewDraftMoveBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        playbook:
          type: string
          description: The key of the playbook that it is for. Without one, everyone
            has it.
          maxLength: 500
      required:
      - name
    NewDraftPlaybookBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
      required:
      - name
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
        mc_notes:
          type: string
          maxLength: 20000
      required:
      - name
    NewFieldBody:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 80
        type:
          enum:
          - track
          - number
          - tick
          - ticks
          - choice
          - text
          type: string
        of:
          type: string
          description: '`cast`, or `playbook:KEY`. Without it, every sheet has the
            field.'
          maxLength: 500
      required:
      - label
      - type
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
    NewImageBody:
      type: object
      properties:
        file:
          type: string
          format: binary
        caption:
          type: string
          description: Shown with it, and read out in its place.
          maxLength: 80
      required:
      - file
      description: '`file` is a JPEG, PNG, WebP or HEIC picture of up to 20 MB and
        50 megapixels.'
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
          description: Required, unless it is a copy.
          minLength: 1
          maxLength: 80
        short_name:
          type: string
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        group:
          enum:
          - basic
          - extra
          - learned
          - special
          type: string
          description: Everyone has the table's `basic` and `extra` moves, but not
            its `learned` ones.
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - armor
          - field
          - counter
          - number
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        stat_against_pc:
          type: string
          description: A stat or `hx`, rolled instead when the target is a player's
            character.
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        field:
          type: string
          description: The key of the sheet's number that it rolls.
          maxLength: 500
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        cost:
          nullable: true
          description: '`{field, least, most}`'
        target:
          nullable: true
          description: '`{label, kinds, required}`'
        subject:
          nullable: true
          description: '`{label, required}`'
        moment:
          enum:
          - session-start
          - ''
          type: string
          description: When its player is asked to make it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: By tier, or `always` without dice.
        advanced:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: Those it has once it is advanced.
        options:
          description: 'The list that its `choose` effects share: `{label, effects}`.'
        hold:
          description: '`{options, lapses, asks_subject}`'
        gains:
          description: The effects of gaining it.
        rules:
          description: Its standing rules, as in a game's file.
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on, where that is only words.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        based_on:
          type: string
          description: The built-in move that it was copied from, whose own steps
            it may keep.
          maxLength: 40
        playbook:
          type: string
          description: The key or the id of a playbook, to make it one of that playbook's
            moves.
          maxLength: 80
        secret:
          type: boolean
          description: Only its character's player and the MCs know of it, and it
            is always rolled in secret.
        character:
          type: string
          description: Without one, the move is the whole campaign's, and only the
            MC may add it.
          maxLength: 40
        copy:
          type: string
          description: The key of a move, from which it takes whatever is not given
            here.
          maxLength: 40
        replace:
          type: boolean
          description: The copy takes the built-in move's place, and is rolled by
            that move's key.
        buy:
          type: boolean
          description: Pay for it as a skill, with experience.
        prompt:
          type: string
          description: The character's `improvement` prompt, if the move is the answer
            to it.
          maxLength: 40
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
        tags:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        values:
          type: object
          additionalProperties:
            nullable: true
          description: Only the fields that it names are changed.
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
    NewOrderBody:
      type: object
      properties:
        ids:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: These come first, and the rest follow as they were. An id that
            is not in the list is passed over.
          maxItems: 5000
      required:
      - ids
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
          description: Every member reads a page that is shown. Only an MC can hide
            one.
        to:
          type: array
          items:
            type: string
            maxLength: 40
          description: The ids of the members who may read a page that is not shown,
            besides the MCs.
          maxItems: 100
        read_only:
          type: boolean
          description: A handout, which only the MCs may change.
      required:
      - title
    NewPlaybookBody:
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
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 20
              minimum: -20
            maxItems: 30
          maxItems: 10
        moves:
          type: array
          items:
            type: string
            maxLength: 40
          description: Keys of moves that can be learned. A custom move can also name
            this as its `playbook`.
          maxItems: 30
        given:
          type: array
          items:
            type: string
            maxLength: 40
          description: Those of its moves that a new character always has.
          maxItems: 30
        picks:
          type: integer
          maximum: 10
          minimum: 0
          description: How many more a new character picks.
        special:
          type: string
          description: The key of its special.
          maxLength: 40
        barter:
          type: integer
          maximum: 999
          minimum: 0
        blocks:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the blocks that a new character has.
          maxItems: 30
        hx_questions:
          type: array
          items:
            $ref: '#/components/schemas/QuestionBody'
          maxItems: 10
        hx_rest:
          type: integer
          maximum: 3
          minimum: -2
          description: The Hx with whoever is the answer to no question.
        copy:
          type: string
          description: The key of a built-in playbook, from which it takes whatever
            is not given here.
          maxLength: 40
      required:
      - name
    NewSpectator:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created_at:
          type: string
          format: date-time
        url:
          type: string
          format: uri
          description: Opens the TV view, with no sign-in.
        overlay_url:
          type: string
          format: uri
          description: The rolls and the party on a transparent page, for streaming.
        token:
          type: string
          description: Reads the campaign's `events/`, `stream/` and `characters/`.
      required:
      - created_at
      - id
      - name
      - overlay_url
      - token
      - url
      description: Its addresses and its token are not shown again.
    NewStatBody:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 80
        summary:
          type: string
          maxLength: 500
      required:
      - label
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
        type:
          type: string
          description: One of the game's `desk.threats`, or your own. A new threat
            takes a listed type's impulse.
          maxLength: 80
        in_play:
          type: boolean
        ring:
          enum:
          - near
          - far
          - rumoured
          - ''
          type: string
          description: Blank takes it off the map.
        direction:
          enum:
          - north
          - up
          - east
          - out
          - south
          - down
          - west
          - in
          - ''
          type: string
        heading:
          enum:
          - closer
          - away
          - north
          - up
          - east
          - out
          - south
          - down
          - west
          - in
          - ''
          type: string
        moves:
          type: array
          items:
            type: string
            maxLength: 500
          maxItems: 30
        members:
          type: array
          items:
            type: string
            maxLength: 40
          description: All of its cast.
          maxItems: 200
        new_members:
          type: array
          items:
            type: string
            maxLength: 80
          description: Names to add to its cast. One that is new makes a hidden NPC.
          maxItems: 30
        links:
          type: array
          items:
            type: string
            maxLength: 40
          description: All the threats that it is linked to.
          maxItems: 200
      required:
      - kind
      - name
    NewTierBody:
      type: object
      properties:
        start:
          type: integer
          maximum: 600
          minimum: 1
          description: Its lowest total.
        name:
          type: string
          maxLength: 80
      required:
      - start
    News:
      type: object
      properties:
        campaign:
          type: string
        read:
          type: integer
          description: The last entry that you have read.
        waiting:
          type: integer
          description: The prompts, spends, battles and proposals that wait on you.
        unread:
          type: integer
          description: Other people’s entries that you may see, among the last 1,000.
        for_you:
          type: integer
          description: Those of them that whisper to you or name you.
      required:
      - campaign
      - for_you
      - read
      - unread
      - waiting
    NewsList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/News'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    NoteBody:
      type: object
      properties:
        visibility:
          enum:
          - table
          - mc
          - whisper
          type: string
          description: '`mc` is for you and the MCs. `whisper` follows from `to`.'
        to:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: The ids of the members to whisper to. Only they, you and the
            MCs see it.
          maxItems: 100
        speaker:
          type: string
          description: The id of a character or a cast member of yours, to speak as.
          maxLength: 40
        speaker_name:
          type: string
          description: 'For the MC: the name to speak under, in place of the speaker''s
            own.'
          maxLength: 80
        text:
          type: string
          description: Markdown. `@name` alerts that member, or that character's player.
          minLength: 1
          maxLength: 20000
        commands:
          type: boolean
          description: Read `/w name` and `/roll` as the table page does, and refuse
            any other command.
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
        portrait:
          type: string
          nullable: true
          description: A picture's id, or null. To set a new one, you must be its
            uploader or an MC.
          maxLength: 40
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
        tags:
          type: array
          items:
            type: string
        values:
          type: object
          additionalProperties: {}
          description: All of the game's fields for the cast, touched or not.
        block:
          type: string
          description: The block on its owner's sheet that it follows.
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
      - block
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
      - portrait
      - shown
      - size
      - speed
      - tags
      - values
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
    NpcPreview:
      type: object
      properties:
        format:
          type: string
        name:
          type: string
        found:
          type: array
          items:
            $ref: '#/components/schemas/Found'
          readOnly: true
          description: Its fields, in words.
        notes:
          type: array
          items:
            type: string
      required:
      - format
      - found
      - name
      - notes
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
        match:
          allOf:
          - $ref: '#/components/schemas/KnownMove'
          nullable: true
          description: The game's move of the same name.
        notes:
          type: array
          items:
            type: string
          description: What is not carried over if it is taken.
      required:
      - match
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
        keep:
          type: string
          description: '`best` or `worst` if a die was dropped, else empty.'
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
          type: string
          nullable: true
          description: One of the game's tiers, such as `6-`, `7-9` or `10+`.
          readOnly: true
        result:
          type: string
        visibility:
          enum:
          - table
          - mc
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
      - keep
      - modifiers
      - move
      - open
      - result
      - revisions
      - tier
      - total
      - typed
      - undone
      - visibility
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
    Order:
      type: object
      properties:
        ids:
          type: array
          items:
            type: string
          description: All of the list, in its new order.
      required:
      - ids
    OrderBody:
      type: object
      properties:
        parts:
          enum:
          - stats
          - fields
          - moves
          - playbooks
          type: string
        key:
          type: string
          minLength: 1
          maxLength: 500
        to:
          type: string
          description: The key of the one whose place it takes.
          minLength: 1
          maxLength: 500
      required:
      - key
      - parts
      - to
    Origin:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        summary:
          type: string
        moves:
          type: array
          items:
            type: string
          description: The keys of its skills.
      required:
      - key
      - moves
      - name
      - summary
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
        images:
          type: array
          items:
            type: string
          description: The ids of its maps and handouts.
        to:
          type: array
          items:
            type: string
          description: The ids of the members who may read a page that is not shown,
            besides the MCs.
        read_only:
          type: boolean
          description: A handout, which only the MCs may change.
      required:
      - id
      - images
      - read_only
      - shown
      - text
      - title
      - to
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
    PatchedCaptionBody:
      type: object
      properties:
        caption:
          type: string
          maxLength: 80
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
    PatchedCargoBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        cargo_class:
          type: integer
          maximum: 9
          minimum: 0
        origin:
          type: string
          description: Where it came from.
          maxLength: 80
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
    PatchedCorrectionBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 20000
        commands:
          type: boolean
          description: Refuse a correction that would turn the text into a command.
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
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
    PatchedDraftMoveBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        short_name:
          type: string
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        group:
          enum:
          - basic
          - extra
          - learned
          - special
          type: string
          description: Everyone has the table's `basic` and `extra` moves, but not
            its `learned` ones.
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - armor
          - counter
          - field
          - number
          - dice
          - formula
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        stat_against_pc:
          type: string
          description: A stat or `hx`, rolled instead when the target is a player's
            character.
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        field:
          type: string
          description: The key of the sheet's number that it rolls.
          maxLength: 500
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        cost:
          nullable: true
          description: '`{field, least, most}`'
        target:
          nullable: true
          description: '`{label, kinds, required}`'
        subject:
          nullable: true
          description: '`{label, required}`'
        moment:
          enum:
          - session-start
          - ''
          type: string
          description: When its player is asked to make it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: By tier, or `always` without dice.
        advanced:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: Those it has once it is advanced.
        options:
          description: 'The list that its `choose` effects share: `{label, effects}`.'
        hold:
          description: '`{options, lapses, asks_subject}`'
        gains:
          description: The effects of gaining it.
        rules:
          description: Its standing rules, as in a game's file.
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on, where that is only words.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        based_on:
          type: string
          description: The built-in move that it was copied from, whose own steps
            it may keep.
          maxLength: 40
        section:
          type: string
          description: The heading that it is listed under.
          maxLength: 80
        dice:
          type: string
          description: Its own dice, such as `d8`. Left empty, it rolls the game's.
          maxLength: 80
    PatchedDraftPlaybookBody:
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
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 20
              minimum: -20
            maxItems: 30
          maxItems: 10
        moves:
          type: array
          items:
            type: string
            maxLength: 40
          description: Keys of moves that can be learned. A custom move can also name
            this as its `playbook`.
          maxItems: 30
        given:
          type: array
          items:
            type: string
            maxLength: 40
          description: Those of its moves that a new character always has.
          maxItems: 30
        picks:
          type: integer
          maximum: 10
          minimum: 0
          description: How many more a new character picks.
        special:
          type: string
          description: The key of its special.
          maxLength: 40
        barter:
          type: integer
          maximum: 999
          minimum: 0
        blocks:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the blocks that a new character has.
          maxItems: 30
        hx_questions:
          type: array
          items:
            $ref: '#/components/schemas/QuestionBody'
          maxItems: 10
        hx_rest:
          type: integer
          maximum: 3
          minimum: -2
          description: The Hx with whoever is the answer to no question.
        improvements:
          type: array
          items:
            $ref: '#/components/schemas/ImprovementBody'
        looks:
          type: array
          items:
            $ref: '#/components/schemas/LookBody'
          description: One without both is left out.
        stats_text:
          type: string
          description: What may be changed in its stat line.
          maxLength: 500
        names:
          type: array
          items:
            type: string
            maxLength: 500
          description: Those that a new character picks from.
          maxItems: 200
    PatchedDraftSettingsBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        pitch:
          type: string
          maxLength: 500
        authors:
          type: string
          maxLength: 500
        master:
          type: string
          minLength: 1
          maxLength: 80
        dice:
          type: string
          description: Such as `2d6` or `d8+d6`.
          minLength: 1
          maxLength: 80
        rolling:
          $ref: '#/components/schemas/RollingBody'
        experience:
          $ref: '#/components/schemas/MarkingBody'
        stat_range:
          type: array
          items:
            type: integer
            maximum: 20
            minimum: -20
          maxItems: 2
          minItems: 2
        stat_array:
          type: array
          items:
            type: integer
            maximum: 20
            minimum: -20
          description: What a new character shares out.
          maxItems: 30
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
            maximum: 20
            minimum: -20
          description: Each within the game's range, usually -3 to 3.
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
        advanced:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of basic moves, whose rolls can then have the tier
            `12+`.
          maxItems: 30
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
        values:
          type: object
          additionalProperties:
            nullable: true
          description: Only the keys named are changed. A new value for a worked-out
            field is set by hand.
        portrait:
          type: string
          nullable: true
          description: A picture's id, or null. To set a new one, you must be its
            uploader or an MC.
          maxLength: 40
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
        ticks:
          type: object
          additionalProperties:
            type: integer
            maximum: 999
            minimum: 0
          description: Corrects the lines that it names. A tick set here gives nothing.
        recalculate:
          type: array
          items:
            type: string
            maxLength: 40
          description: '`armor` or keys of `values`, to work out again, dropping what
            was set by hand.'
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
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
    PatchedEditFactionBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        description:
          type: string
          maxLength: 500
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
    PatchedEditMoveBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        short_name:
          type: string
          maxLength: 80
        summary:
          type: string
          maxLength: 500
        text:
          type: string
          maxLength: 20000
        group:
          enum:
          - basic
          - extra
          - learned
          - special
          type: string
          description: Everyone has the table's `basic` and `extra` moves, but not
            its `learned` ones.
        rolls:
          enum:
          - stat
          - any-stat
          - hx
          - armor
          - field
          - counter
          - number
          - nothing
          type: string
        stat:
          type: string
          maxLength: 40
        stat_against_pc:
          type: string
          description: A stat or `hx`, rolled instead when the target is a player's
            character.
          maxLength: 40
        counter:
          type: string
          maxLength: 80
        field:
          type: string
          description: The key of the sheet's number that it rolls.
          maxLength: 500
        modifier:
          type: integer
          maximum: 10
          minimum: -10
          description: Added to every roll of it.
        cost:
          nullable: true
          description: '`{field, least, most}`'
        target:
          nullable: true
          description: '`{label, kinds, required}`'
        subject:
          nullable: true
          description: '`{label, required}`'
        moment:
          enum:
          - session-start
          - ''
          type: string
          description: When its player is asked to make it.
        results:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: By tier, or `always` without dice.
        advanced:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResultBody'
          description: Those it has once it is advanced.
        options:
          description: 'The list that its `choose` effects share: `{label, effects}`.'
        hold:
          description: '`{options, lapses, asks_subject}`'
        gains:
          description: The effects of gaining it.
        rules:
          description: Its standing rules, as in a game's file.
        hold_options:
          type: array
          items:
            type: string
            maxLength: 500
          description: What each hold can be spent on, where that is only words.
          maxItems: 30
        swap_move:
          type: string
          description: A built-in move that its owner may roll with `swap_stat` instead.
          maxLength: 40
        swap_stat:
          type: string
          maxLength: 40
        based_on:
          type: string
          description: The built-in move that it was copied from, whose own steps
            it may keep.
          maxLength: 40
        playbook:
          type: string
          description: The key or the id of a playbook, to make it one of that playbook's
            moves.
          maxLength: 80
        secret:
          type: boolean
          description: Only its character's player and the MCs know of it, and it
            is always rolled in secret.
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
        tags:
          type: array
          items:
            type: string
            maxLength: 80
          maxItems: 30
        values:
          type: object
          additionalProperties:
            nullable: true
          description: Only the fields that it names are changed.
        mc_notes:
          type: string
          maxLength: 20000
        portrait:
          type: string
          nullable: true
          description: A picture's id, or null. To set a new one, you must be its
            uploader or an MC.
          maxLength: 40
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
          description: Every member reads a page that is shown. Only an MC can hide
            one.
        to:
          type: array
          items:
            type: string
            maxLength: 40
          description: The ids of the members who may read a page that is not shown,
            besides the MCs.
          maxItems: 100
        read_only:
          type: boolean
          description: A handout, which only the MCs may change.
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
        type:
          type: string
          description: One of the game's `desk.threats`, or your own. A new threat
            takes a listed type's impulse.
          maxLength: 80
        in_play:
          type: boolean
        ring:
          enum:
          - near
          - far
          - rumoured
          - ''
          type: string
          description: Blank takes it off the map.
        direction:
          enum:
          - north
          - up
          - east
          - out
          - south
          - down
          - west
          - in
          - ''
          type: string
        heading:
          enum:
          - closer
          - away
          - north
          - up
          - east
          - out
          - south
          - down
          - west
          - in
          - ''
          type: string
        moves:
          type: array
          items:
            type: string
            maxLength: 500
          maxItems: 30
        members:
          type: array
          items:
            type: string
            maxLength: 40
          description: All of its cast.
          maxItems: 200
        new_members:
          type: array
          items:
            type: string
            maxLength: 80
          description: Names to add to its cast. One that is new makes a hidden NPC.
          maxItems: 30
        links:
          type: array
          items:
            type: string
            maxLength: 40
          description: All the threats that it is linked to.
          maxItems: 200
        previous:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: Texts as you last read them, by field. If one has changed since,
            the edit gets 409.
    PatchedFieldBody:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 80
        text:
          type: string
          maxLength: 20000
        place:
          enum:
          - top
          - ''
          type: string
          description: '`top` is under the stats.'
        mc_only:
          type: boolean
        default:
          type: integer
          maximum: 9999
          minimum: -9999
        min:
          type: integer
          maximum: 9999
          minimum: -9999
        max:
          type: integer
          maximum: 9999
          minimum: -9999
        signed:
          type: boolean
        long:
          type: boolean
        open:
          type: boolean
          description: People may put their own words beside its options.
        conditions:
          type: boolean
          description: A signed number in a ticked option's label is offered on rolls.
        options:
          type: array
          items:
            $ref: '#/components/schemas/FieldOptionBody'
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
    PatchedPlaybookBody:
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
        stat_lines:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 20
              minimum: -20
            maxItems: 30
          maxItems: 10
        moves:
          type: array
          items:
            type: string
            maxLength: 40
          description: Keys of moves that can be learned. A custom move can also name
            this as its `playbook`.
          maxItems: 30
        given:
          type: array
          items:
            type: string
            maxLength: 40
          description: Those of its moves that a new character always has.
          maxItems: 30
        picks:
          type: integer
          maximum: 10
          minimum: 0
          description: How many more a new character picks.
        special:
          type: string
          description: The key of its special.
          maxLength: 40
        barter:
          type: integer
          maximum: 999
          minimum: 0
        blocks:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the blocks that a new character has.
          maxItems: 30
        hx_questions:
          type: array
          items:
            $ref: '#/components/schemas/QuestionBody'
          maxItems: 10
        hx_rest:
          type: integer
          maximum: 3
          minimum: -2
          description: The Hx with whoever is the answer to no question.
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
        specials:
          type: boolean
        blind_battles:
          type: boolean
          description: For a game in which they are optional.
    PatchedStatBody:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 80
        summary:
          type: string
          maxLength: 500
    PatchedTierBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        tone:
          enum:
          - bad
          - mixed
          - good
          - calm
          type: string
        result:
          type: string
          description: What it means for a move that doesn't say.
          maxLength: 500
    PatchedTierStartsBody:
      type: object
      properties:
        starts:
          type: array
          items:
            type: integer
            maximum: 600
            minimum: 1
          description: The lowest total of each tier but the first, lowest first.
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
    Pick:
      type: object
      properties:
        key:
          type: string
        count:
          description: How many are taken, or the key of the block's field that says.
      required:
      - count
      - key
    Pin:
      type: object
      properties:
        target:
          type: string
          description: The id of a cast member or a threat.
        name:
          type: string
        x:
          type: number
          format: double
          description: From 0 at the left to 1 at the right.
        y:
          type: number
          format: double
          description: From 0 at the top to 1 at the bottom.
      required:
      - name
      - target
      - x
      - y
    PinBody:
      type: object
      properties:
        target:
          type: string
          description: The id of a cast member or a threat.
          minLength: 1
          maxLength: 40
        x:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: From 0 at the left to 1 at the right.
        y:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: From 0 at the top to 1 at the bottom.
      required:
      - target
      - x
      - y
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
        summary:
          type: string
        moves:
          type: array
          items:
            type: string
          description: The keys of its moves.
        given:
          type: array
          items:
            type: string
          description: Those of them that a new character always has.
        picks:
          type: integer
          description: How many more a new character picks.
        move_lists:
          type: array
          items:
            $ref: '#/components/schemas/PlaybookMoveList'
          description: With these, any number of its moves may be picked.
        sheet_fields:
          type: array
          items:
            $ref: '#/components/schemas/SheetField'
          description: Those that only its sheets have.
        gear:
          type: array
          items:
            $ref: '#/components/schemas/GearChoice'
          description: The lists that a new character's `gear_choices` are from.
        barter:
          type: integer
        names:
          type: array
          items:
            type: string
          description: Suggestions, like `looks`.
        looks:
          type: array
          items:
            $ref: '#/components/schemas/Look'
        special:
          type: string
          description: The key of its special.
      required:
      - barter
      - gear
      - given
      - key
      - looks
      - move_lists
      - moves
      - name
      - names
      - picks
      - sheet_fields
      - special
      - stat_lines
      - summary
    PlaybookMoveList:
      type: object
      properties:
        label:
          type: string
        text:
          type: string
          description: How many to pick, in words.
        moves:
          type: array
          items:
            type: string
      required:
      - label
      - moves
      - text
    PointsBody:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 100
            minimum: 1
          description: The faces of real dice. Without them the server rolls.
          maxItems: 7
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
        note:
          type: string
          maxLength: 500
        cautious:
          type: boolean
    Preview:
      oneOf:
      - $ref: '#/components/schemas/FilePreview'
      - $ref: '#/components/schemas/NpcPreview'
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
    Proposal:
      type: object
      properties:
        id:
          type: string
        character:
          type: string
        partner:
          type: string
        declined:
          type: boolean
      required:
      - character
      - declined
      - id
      - partner
    ProposalAnswerBody:
      type: object
      properties:
        agree:
          type: boolean
      required:
      - agree
    ProposalBody:
      type: object
      properties:
        partner:
          type: string
          description: The other character.
          minLength: 1
          maxLength: 40
      required:
      - partner
    ProposalList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Proposal'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    PublishBody:
      type: object
      properties:
        overwrite:
          type: boolean
          description: Go ahead even if the game has had another version since the
            draft was started.
    Published:
      type: object
      properties:
        key:
          type: string
        version:
          type: integer
      required:
      - key
      - version
    QuestionBody:
      type: object
      properties:
        text:
          type: string
          description: One without any is left out.
          maxLength: 500
        value:
          type: integer
          maximum: 3
          minimum: -2
          description: The Hx that its answer gives.
        several:
          type: boolean
          description: Any number of characters can be its answer.
    QuickNpcBody:
      type: object
      properties:
        met_by:
          type: string
          description: A character who meets the NPC, which is then shown. A player
            must name one of their own.
          maxLength: 40
        threat:
          type: string
          description: A threat whose cast the NPC joins.
          maxLength: 40
    Read:
      type: object
      properties:
        seq:
          type: integer
        summary:
          type: integer
      required:
      - seq
      - summary
    ReadBody:
      type: object
      properties:
        seq:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The last entry that you have read.
        summary:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The number of the last session whose summary you have read.
    ReadyMadeBody:
      type: object
      properties:
        item:
          type: string
          description: The key of one of the game's pieces of gear.
          minLength: 1
          maxLength: 40
      required:
      - item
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
          description: For a move that lets you pick, or whose stat one of your moves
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
        visibility:
          enum:
          - table
          - mc
          type: string
          description: '`mc` keeps the roll, and what follows, for the roller and
            the MCs.'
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
        effects:
          description: A list of effects, as in a game's file.
      required:
      - choose
      - effects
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
        effects:
          description: A list of effects, as in a game's file.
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
          type: string
          description: One of the game's tiers, such as `6-`, `7-9` or `10+`.
        total:
          type: integer
        tier:
          type: string
          description: One of the game's tiers, such as `6-`, `7-9` or `10+`.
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
        keep:
          type: string
          description: '`best` or `worst` if a die was dropped, else empty.'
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
          type: string
          nullable: true
          description: One of the game's tiers, such as `6-`, `7-9` or `10+`.
          readOnly: true
        result:
          type: string
        visibility:
          enum:
          - table
          - mc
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
      - keep
      - modifiers
      - move
      - open
      - result
      - revisions
      - tier
      - total
      - typed
      - undone
      - visibility
      description: A move without dice has no total and no tier.
    RollingBody:
      type: object
      properties:
        advantage:
          type: boolean
        least:
          type: integer
          maximum: 999
          minimum: -999
          nullable: true
          description: The least that all of a roll's modifiers come to.
        most:
          type: integer
          maximum: 999
          minimum: -999
          nullable: true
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
    SearchResult:
      type: object
      properties:
        kind:
          enum:
          - character
          - cast
          - faction
          - threat
          - clock
          - page
          - session
          - move
          - log
          type: string
        title:
          type: string
        excerpt:
          type: string
          description: Plain text, from around the first match.
        matches:
          type: array
          items:
            type: array
            items:
              type: integer
          description: The start and the end of each match in `excerpt`, counted in
            code points.
        url:
          type: string
          format: uri
          description: The page that shows it.
      required:
      - excerpt
      - kind
      - matches
      - title
      - url
    SearchResultList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SearchResult'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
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
    Section:
      type: object
      properties:
        name:
          type: string
        text:
          type: string
        keepers:
          type: array
          items:
            type: string
          description: The names of the characters whose workspace it is.
        breakages:
          type: array
          items:
            $ref: '#/components/schemas/Injury'
          description: Those whose `note` names it.
      required:
      - breakages
      - keepers
      - name
      - text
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
    SheetField:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        type:
          type: string
          description: number, track, tick, ticks, choice or text
        default: {}
        derived:
          type: boolean
          description: It is worked out, unless it is set by hand.
        open:
          type: boolean
          description: It takes people's own words as well as its options.
        options:
          type: array
          items:
            $ref: '#/components/schemas/FieldOption'
        picks:
          type: array
          items:
            $ref: '#/components/schemas/Pick'
      required:
      - default
      - derived
      - key
      - label
      - open
      - options
      - picks
      - type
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
    Ship:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        armor:
          type: integer
        sections:
          type: array
          items:
            $ref: '#/components/schemas/Section'
        breakages:
          type: array
          items:
            $ref: '#/components/schemas/Injury'
          description: All of them, in a section or not.
        malfunctions:
          type: array
          items:
            $ref: '#/components/schemas/Debility'
        cargo:
          type: array
          items:
            $ref: '#/components/schemas/Cargo'
      required:
      - armor
      - breakages
      - cargo
      - id
      - malfunctions
      - name
      - sections
      description: It is one of the cast, and is edited as such.
    ShipList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ship'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Spectator:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - name
    SpectatorBody:
      type: object
      properties:
        name:
          type: string
          description: Who or what it is for. Only the MCs see this.
          maxLength: 80
    SpectatorList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Spectator'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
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
        conditions:
          type: array
          items:
            type: string
            maxLength: 40
          description: The keys of the *if* rules that hold. A move's rule goes by
            the move's key.
          maxItems: 30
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
    Start:
      type: object
      properties:
        career_moves:
          type: integer
        origin_moves:
          type: integer
        assets:
          type: array
          items:
            $ref: '#/components/schemas/AssetChoice'
      required:
      - assets
      - career_moves
      - origin_moves
    Stat:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        summary:
          type: string
      required:
      - key
      - label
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
    SwitchBody:
      type: object
      properties:
        game:
          type: string
          description: The key of one of your games. Without it, the campaign's own.
          maxLength: 40
        version:
          type: integer
          maximum: 1000000
          minimum: 1
          description: Without it, the newest.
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
    TemporaryRule:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        text:
          type: string
        endings:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - endings
      - key
      - name
      - text
      description: A standing rule that a move has put on the sheet for a while.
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
        type:
          type: string
        in_play:
          type: boolean
        ring:
          type: string
          description: Empty if it is not on the map.
        direction:
          type: string
        heading:
          type: string
        members:
          type: array
          items:
            type: string
          readOnly: true
          description: The ids of those of its cast whom you may see.
        links:
          type: array
          items:
            type: string
          readOnly: true
          description: The ids of the linked threats that you may see.
        moves:
          type: array
          items:
            type: string
          nullable: true
          description: Null but for the MCs.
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
      - direction
      - heading
      - id
      - impulse
      - in_play
      - kind
      - links
      - mc_notes
      - members
      - moves
      - name
      - ring
      - shown
      - stakes
      - type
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
    ThreatLists:
      type: object
      properties:
        types:
          type: array
          items:
            $ref: '#/components/schemas/ThreatType'
        moves:
          type: array
          items:
            type: string
      required:
      - moves
      - types
    ThreatType:
      type: object
      properties:
        name:
          type: string
        impulse:
          type: string
      required:
      - impulse
      - name
    Tier:
      type: object
      properties:
        key:
          type: string
          description: Its range, which is a roll's `tier`.
        name:
          type: string
      required:
      - key
      - name
    Unsettled:
      type: object
      properties:
        name:
          type: string
        missing:
          type: integer
          description: How many are still to choose.
        excess:
          type: integer
          description: How many are to drop.
      required:
      - excess
      - missing
      - name
    UpToDateBody:
      type: object
      properties:
        moves:
          type: array
          items:
            type: string
            maxLength: 40
          description: Keys of their playbook's moves, or of any that has the name
            of a custom move of theirs. That custom move is then removed.
          maxItems: 30
        stat_bonuses:
          type: array
          items:
            type: string
            maxLength: 40
          description: Those of `moves` whose stat bonus the sheet doesn't count yet.
          maxItems: 30
        blocks:
          type: array
          items:
            type: string
            maxLength: 40
          description: Keys of blocks that their playbook or known moves bring, and
            they lack.
          maxItems: 30
    UploadBody:
      type: object
      properties:
        file:
          type: string
          format: binary
      required:
      - file
    Version:
      type: object
      properties:
        version:
          type: integer
        name:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - name
      - version
    VersionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Version'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    WholeDraft:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
          nullable: true
          description: The game that it is a draft of.
        last_edit:
          type: string
          description: What undo would take back.
        edited_at:
          type: string
          format: date-time
        document:
          type: object
          additionalProperties: {}
          readOnly: true
          description: As a game file has it.
      required:
      - document
      - edited_at
      - game
      - id
      - last_edit
      - name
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
        options:
          type: object
          additionalProperties:
            type: string
            maxLength: 500
          description: Its lists' labels, by each option's key.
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
